// The parts of the peers that are used, so that types can be checked where they are not installed.

declare module "happy-dom" {
  export class Window {
    document: Document;
    happyDOM: { close(): Promise<void> };
  }
}

declare module "@testing-library/dom" {
  type Query = (text: string) => HTMLElement;
  export function within(element: HTMLElement): Record<"getByLabelText" | "getByTestId", Query>;
  export const fireEvent: Record<
    "click" | "input" | "keyDown",
    (element: HTMLElement, init?: object) => void
  >;
}
