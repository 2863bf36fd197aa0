import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { projectFiles } from "../../tools/project_files.mjs";
import { weft } from "../builds.mjs";
import { Folder, repository, which } from "./folder.mjs";

/** What CMake passes to these functions as it reads a project's list. */
function calls(folder, project) {
  const noted = (name) => `function(${name})
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      message("\${ARGV\${index}}")
    endforeach()
  endfunction()\n`;
  const names = ["project", "find_package", "weft_add_app", "include", "FetchContent_Declare"];
  const script = [...names, "FetchContent_MakeAvailable"].map(noted).join("");
  const file = folder.write("calls.cmake", script + folder.read(`${project}/CMakeLists.txt`));
  const words = folder.run(0, which("cmake"), ["-P", file]).split("\n");
  return (keyword) => words[words.indexOf(keyword) + 1];
}

test("it writes all of starter/, and says what comes next", (t) => {
  const folder = new Folder(t);
  assert.match(folder.weft(0, "new", "a b/starter"), /cd 'a b\/starter'\n {2}weft dev .*\n/);
  const files = projectFiles().filter((file) => file.startsWith("starter/"));
  assert.ok(files.length > 0);
  for (const file of files) {
    assert.equal(folder.read(`a b/${file}`), readFileSync(`${repository}/${file}`, "utf8"));
  }
  const [, version] = folder.weft(0, "--version").match(/(\d+\.\d+)\./);
  assert.equal(calls(folder, "a b/starter")("weft"), version);
});

test("any folder gives a name and a title", (t) => {
  const folder = new Folder(t);
  for (const [given, name, title] of [
    ["my_app", "my-app", "My app"],
    ["héllo wörld", "hello-world", "Héllo wörld"],
    ["Ada's to-do Straße", "adas-to-do-strasse", "Ada's to-do Straße"],
    ["3d viewer 2b", "app-3-d-viewer-2-b", "3d viewer 2b"],
    ["日本語", "my-app", "日本語"],
    ["test", "test-app", "Test"],
    ["Weft", "weft-app", "Weft"],
    ["x", "x-app", "X"],
    ["deep/er/", "er", "Er"],
    ["starter of Starter", "starter-of-starter", "Starter of Starter"],
  ]) {
    assert.match(folder.weft(0, "new", given), new RegExp(`app ${name} in`));
    const after = calls(folder, given);
    assert.deepEqual([after("REQUIRED"), after("TITLE")], [name, title]);
  }
});

test("whatever --name is, the runner takes the name and CMake the title", (t) => {
  const folder = new Folder(t);
  const pieces = [..."aZ09 -_.é\"\\$;#()[]'@", "${x}", "$<1>", "日", "a".repeat(30)];
  let state = 1;
  const pick = () => pieces[(state = (state * 48271) % 2147483647) % pieces.length];
  for (let round = 0; round < 20; round++) {
    const title = `7 ${Array.from({ length: round }, pick).join("")}!`;
    folder.weft(0, "new", `p${round}`, "--name", title);
    assert.equal(calls(folder, `p${round}`)("TITLE"), title);
    const listed = folder.weft(0, "test", "--list", `--config=p${round}/weft.toml`, "web/");
    assert.match(listed, /^app-7[-a-z0-9]*\/web\/greeting\n$/);
  }
});

test("a path that CMake cannot take is named at once", (t) => {
  const folder = new Folder(t);
  assert.match(folder.weft(0, "new", "a;b"), /warning: .* whose path has ';' in it/);
  folder.here = "a;b";
  assert.match(folder.weft(2, "build"), /^weft: .* whose path has ';' in it/);
});

test("it joins a folder's other files, and names the app after it", (t) => {
  const folder = new Folder(t);
  folder.write("shop/specs/mine.scm", "mine");
  folder.here = "shop";
  assert.match(folder.weft(0, "new", "."), /app shop here\. Next:\n\n {2}weft dev/);
  assert.deepEqual(folder.list("specs"), ["greeting.scm", "mine.scm"]);
});

test("it names all that is in the way, and writes nothing", (t) => {
  const folder = new Folder(t);
  folder.write("app/main.cpp", "mine");
  folder.write("app/assets", "a file, not a folder");
  mkdirSync(folder.path("app/README.md"));
  symlinkSync("../nowhere", folder.path("app/weft.toml"));
  const before = folder.list(".");
  const named = (given) => folder.weft(2, "new", given).trimEnd().split("\n  ").slice(1);
  assert.deepEqual(named("app"), ["app/README.md", "app/assets", "app/main.cpp", "app/weft.toml"]);
  assert.deepEqual(named("app/main.cpp/inner"), ["app/main.cpp"]);
  assert.deepEqual(folder.list("."), before);
  assert.equal(folder.read("app/main.cpp"), "mine");
});

test("a write that fails leaves nothing", (t) => {
  const folder = new Folder(t);
  // The limit lets the first files through.
  const limited = `trap '' XFSZ; ulimit -f 1; exec "$0" new deep/app`;
  assert.match(folder.run(2, "sh", ["-c", limited, weft]), /cannot write deep\/app\/.*too large/);
  assert.deepEqual(folder.list("."), []);
});

test("--hosts leaves the other host out", (t) => {
  const folder = new Folder(t);
  for (const [host, other] of [
    ["web", "desktop"],
    ["desktop", "web"],
  ]) {
    folder.weft(0, "new", host, "--hosts", host, "--name=one");
    const listed = folder.weft(0, "test", "--list", `--config=${host}/weft.toml`);
    assert.equal(listed, `one/headless/greeting\none/${host}/greeting\n`);
    for (const file of ["CMakeLists.txt", "weft.toml"]) {
      assert.doesNotMatch(folder.read(`${host}/${file}`), new RegExp(other));
    }
  }
});

test("--git fetches the commit that a repository is at, or --tag", (t) => {
  const folder = new Folder(t);
  const git = (...args) =>
    folder.run(0, "git", ["-C", "wéft 1", "-c", "user.name=A", "-c", "user.email=a@b", ...args]);
  const commit = (words) => {
    const list = `function(weft_add_app)\n  message(FATAL_ERROR "${words}")\nendfunction()`;
    folder.write("wéft 1/CMakeLists.txt", list);
    git("init", "--initial-branch=trunk");
    git("add", ".");
    git("commit", "--message", words);
  };
  commit("the first Weft");
  git("tag", "v1");
  commit("the last Weft");
  folder.weft(0, "new", "first", "--git", "wéft 1", "--tag", "v1");
  folder.weft(0, "new", "last", "--git", "wéft 1");
  commit("a later Weft");
  assert.match(
    folder.weft(2, "new", "lost", "--git", "nowhere"),
    /cannot find the HEAD of nowhere/,
  );
  assert.ok(!folder.has("lost"));
  for (const project of ["first", "last"]) {
    folder.here = project;
    assert.match(folder.weft(1, "build"), new RegExp(`the ${project} Weft`));
  }
  assert.match(folder.weft(2, "new", "x", "--tag", "v1"), /--tag requires --git/);
});
