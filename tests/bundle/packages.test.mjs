// The desktop packages of small programs, as tar and dpkg see them.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { compile, emptyModule, newFolder, project, readFiles, run } from "./project.mjs";

const [cpu, debianCpu] = [run("uname", ["-m"]), run("dpkg", ["--print-architecture"])].map((name) =>
  name.trim(),
);
const top = `shop-1.2.3-linux-${cpu}`;
const debName = `shop_1.2.3_${debianCpu}.deb`;

/** Prints a file from its assets. */
const source = String.raw`
  #include <stdio.h>
  #include <string.h>
  #include <unistd.h>
  int main() {
    static char text[5000];
    readlink("/proc/self/exe", text, 4096);
    FILE* file = fopen(strcat(text, ".assets/sub folder/é.txt"), "r");
    return puts(fgets(text, sizeof text, file)) < 0;
  }`;
const program = compile(source, "-g");
const longName = "long-".repeat(30);
const files = {
  "built/shop.assets/sub folder/é.txt": "hello",
  [`built/shop.assets/${longName}`]: "x".repeat(1025),
  LICENSE: "Terms",
};

const field = (deb, name) => run("dpkg-deb", ["--field", deb, name]).trimEnd();

/** Bundles a tarball alone, and gives the folder that it unpacks to. */
function unpacked(app) {
  app.bundle(["--no-deb"]);
  const folder = newFolder();
  run("tar", ["-xf", path.join(app.dist, `${top}.tar.gz`), "--strip-components=1", "-C", folder]);
  return folder;
}

test("the tarball has a stripped program that finds its assets", () => {
  const app = project({ program, files });
  const folder = unpacked(app);
  assert.equal(run(path.join(folder, "bin/shop")), "hello\n");
  assert.doesNotMatch(run("readelf", ["-SW", path.join(folder, "lib/shop/shop")]), /symtab|debug/);
  assert.deepEqual(fs.readdirSync(app.dist), [".weft-bundle", `${top}.tar.gz`]);

  const listing = run("tar", [
    "--utc",
    "--quoting-style=literal",
    "-tvf",
    `${app.dist}/${top}.tar.gz`,
  ]);
  const entries = listing
    .trim()
    .split("\n")
    .map((line) => line.replace(new RegExp(` root/root +\\d+ 2000-01-01 00:00 ${top}`), " "));
  assert.deepEqual(
    entries.filter((line) => !/^drwxr-xr-x \/(.*\/)?$/.test(line)),
    [
      "lrwxrwxrwx /bin/shop -> ../lib/shop/shop",
      "-rwxr-xr-x /lib/shop/shop",
      `-rw-r--r-- /lib/shop/shop.assets/${longName}`,
      "-rw-r--r-- /lib/shop/shop.assets/sub folder/é.txt",
      "-rw-r--r-- /share/applications/shop.desktop",
      "-rw-r--r-- /share/doc/shop/copyright",
      "-rw-r--r-- /share/doc/shop/copyright.weft",
      "-rw-r--r-- /share/icons/hicolor/scalable/apps/shop.svg",
    ],
  );
});

test("dpkg installs, verifies and removes the .deb", () => {
  const title = ' "L\'été"\nDepends: evil\r\n\n\t100% \\n';
  const app = project({ program, files, title, description: "Sells\nthings" });
  app.bundle([], { DEBFULLNAME: "Zoë Doe", DEBEMAIL: "zoe@example.org" });
  const deb = path.join(app.dist, debName);
  assert.equal(field(deb, "Maintainer"), "Zoë Doe <zoe@example.org>");
  assert.match(field(deb, "Depends"), /^libc6 \(>= 2\.\d+\)$/);
  assert.match(
    field(deb, "Description"),
    /^Sells things\n [^\n]*"L'été" Depends: evil +100% [^\n]*$/,
  );

  const root = newFolder();
  fs.mkdirSync(path.join(root, "var/lib/dpkg"), { recursive: true });
  const dpkg = (...args) =>
    run("dpkg", [
      `--root=${root}`,
      "--log=/dev/null",
      "--force-not-root,depends,bad-path",
      ...args,
    ]);
  dpkg("--install", deb);
  assert.equal(run(path.join(root, "usr/bin/shop")), "hello\n");
  const sums = run("md5sum", ["--check", "var/lib/dpkg/info/shop.md5sums"], { cwd: root });
  assert.equal(
    sums.trim().split("\n").length,
    Object.keys(readFiles(path.join(root, "usr"))).length,
  );

  const kibibytes = run("find", [
    path.join(root, "usr"),
    "-type",
    "f",
    "-printf",
    "%s\n",
    "-o",
    "-printf",
    "1\n",
  ])
    .trim()
    .split("\n")
    .map((bytes) => Math.ceil(bytes / 1024));
  assert.equal(
    +field(deb, "Installed-Size"),
    kibibytes.reduce((a, b) => a + b, 1),
  );

  const launcher = path.join(root, "usr/share/applications/shop.desktop");
  assert.equal(run("desktop-file-validate", [launcher]), "");
  const lines = fs.readFileSync(launcher, "utf8").split("\n");
  for (const line of [String.raw`Name="L'été" Depends: evil    100% \\n`, "StartupWMClass=shop"]) {
    assert.ok(lines.includes(line), lines.join("\n"));
  }
  dpkg("--purge", "shop");
  assert.deepEqual(fs.readdirSync(root), ["var"]);
});

test("the .deb depends on what is linked, and on what is loaded later", () => {
  const libraries = run("pkg-config", ["--libs", "fontconfig", "gdk-pixbuf-2.0"]).trim().split(" ");
  const app = project({
    name: "My_Shop",
    program: compile(
      `extern "C" { void* dlopen(const char*, int); int FcInit(); int gdk_pixbuf_get_type(); }
       int main() { return dlopen("libcurl.so.4", 2) ? FcInit() : gdk_pixbuf_get_type(); }`,
      "-Wl,-z,pack-relative-relocs",
      ...libraries,
    ),
    files: { ".gitconfig": "[user]\nname = Git User\nemail = git@example.org\n" },
  });
  app.bundle();
  const deb = path.join(app.dist, `my-shop_1.2.3_${debianCpu}.deb`);
  assert.equal(field(deb, "Maintainer"), "Git User <git@example.org>");
  assert.deepEqual(
    field(deb, "Depends")
      .replace(/ \(>= (?!2\.36\)).*?\)/g, "")
      .split(", "),
    [
      "libc6 (>= 2.36)",
      "libfontconfig1",
      "libgdk-pixbuf-2.0-0",
      "libcurl4",
      "ca-certificates",
      "librsvg2-common",
      "fonts-dejavu-core | fonts-liberation | fonts-noto-core",
    ],
  );
});

test("an icon goes where a desktop looks for its kind and size", () => {
  function png(width, height) {
    const bytes = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR........", "latin1");
    bytes.writeUInt32BE(width, 16);
    bytes.writeUInt32BE(height, 20);
    return bytes;
  }
  for (const [icon, place] of [
    [Buffer.from("<svg/>"), "share/icons/hicolor/scalable/apps/shop.svg"],
    [png(256, 256), "share/icons/hicolor/256x256/apps/shop.png"],
    [png(256, 100), "share/pixmaps/shop.png"],
  ]) {
    const folder = unpacked(project({ program, icon: "icon", files: { icon } }));
    assert.deepEqual(fs.readFileSync(path.join(folder, place)), icon);
  }
  project({ program, icon: "icon", files: { icon: "\x89PN" } }).refuses(2, /SVG or a PNG/);
});

const site = { "index.html": '<script src="main.js">', "main.js": "", "app.wasm": emptyModule };

test("the same inputs give the same bytes, in any folder, zone and umask", () => {
  const [first, second] = [0o022, 0o077].map((umask, index) => {
    const usual = process.umask(umask);
    const app = project({ site, program, files });
    const env = {
      SOURCE_DATE_EPOCH: "1750000000",
      TZ: `ZONE${index}`,
      LC_ALL: ["C", "C.UTF-8"][index],
    };
    assert.match(app.bundle([], env).stderr, /names no maintainer/);
    process.umask(usual);
    return app.dist;
  });
  assert.deepEqual(readFiles(first), readFiles(second));
  assert.match(run("tar", ["--utc", "-tvf", `${first}/${top}.tar.gz`]), /2025-06-15 15:06/);
});

test("one host needs nothing of the other, and leaves its files", () => {
  /** A PATH that has all but these tools. */
  function without(...tools) {
    const PATH = newFolder();
    const taken = new Set(tools);
    for (const folder of process.env.PATH.split(":").filter(fs.existsSync)) {
      for (const name of fs.readdirSync(folder).filter((name) => !taken.has(name))) {
        taken.add(name);
        fs.symlinkSync(path.join(folder, name), path.join(PATH, name));
      }
    }
    return { PATH };
  }
  const app = project({ site, program, files: { "broken-program": "" } });
  const web = without("readelf", "strip", "dpkg-shlibdeps");
  const desktop = without("clang++-22", "esbuild", "wasm-opt", "dpkg-shlibdeps");
  app.bundle(["--web"], web);
  app.refuses(2, /apt-get install.* binutils/, [], web);
  app.refuses(2, /apt-get install.* binaryen/, [], desktop);
  app.refuses(2, /apt-get install dpkg-dev/, ["--desktop"], desktop);

  fs.renameSync(path.join(app.folder, "broken-program"), path.join(app.folder, "broken-site"));
  app.bundle(["--desktop", "--no-deb"], desktop);
  assert.deepEqual(fs.readdirSync(app.dist), [".weft-bundle", `${top}.tar.gz`, "site"]);
  assert.ok(fs.existsSync(path.join(app.dist, "site/index.html")));
});

test("a program that is not fit to ship is refused", () => {
  function library(...flags) {
    const file = path.join(newFolder(), "libown.so");
    fs.writeFileSync(file, compile("int own;", "-shared", ...flags));
    return `-Wl,${file}`;
  }
  const usesNewRuntime = `extern "C" void __cxa_call_terminate(void*); int main() { __cxa_call_terminate(0); }`;
  for (const [bytes, message] of [
    [
      compile('const char* flag = "--weft-serve"; int main() {}'),
      /development-build: .* spec code/,
    ],
    [compile(usesNewRuntime), /not-portable: .* needs CXXABI_1\.3\.15/],
    [compile(source, "-Wl,--no-as-needed", library()), /not-portable: .* needs \/.*libown/],
    [
      compile(source, "-Wl,--no-as-needed,-rpath,$ORIGIN", library("-Wl,-soname,libown.so.1")),
      /not-portable: .* needs libown/,
    ],
    ["#!/bin/sh\n", /not-portable: .* not a Linux program/],
  ]) {
    const app = project({ site, program: bytes });
    app.refuses(1, message);
    assert.ok(!fs.existsSync(app.dist));
  }
  const usesOldRuntime = compile("int main() { try { throw 1; } catch (int) {} }");
  assert.equal(run(path.join(unpacked(project({ program: usesOldRuntime })), "bin/shop")), "");
});

test("a search path that the program can do without is removed", () => {
  for (const kind of ["--enable-new-dtags", "--disable-new-dtags"]) {
    const searching = compile(source, `-Wl,${kind},-rpath,/compiler/lib`);
    const shipped = path.join(unpacked(project({ program: searching, files })), "lib/shop/shop");
    assert.equal(run(shipped), "hello\n");
    assert.doesNotMatch(run("readelf", ["-d", shipped]), /PATH/);
    assert.ok(!fs.readFileSync(shipped).includes("/compiler/lib"));
  }
});

test("what Debian forbids is refused before the build", () => {
  const broken = { program, files: { "broken-program": "" } };
  project({ ...broken, version: "" }).refuses(2, /package-version: .*project\(shop VERSION/);
  const app = project({ ...broken, name: "x" });
  app.refuses(2, /package-name: Debian does not allow 'x'/);
  app.refuses(2, /package-name/, ["--package", "../up"]);
  for (const maintainer of ["nobody", "<a@b>", "A <b>", "A\nDepends: b <c@d>"]) {
    app.refuses(2, /package-maintainer/, ["--package", "xx", "--maintainer", maintainer]);
  }
  app.refuses(2, /SOURCE_DATE_EPOCH/, ["--package", "xx"], { SOURCE_DATE_EPOCH: "1 May" });
});
