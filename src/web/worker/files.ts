import { InputError } from "../../core/errors.js";
import { Names } from "../../core/words.js";
import type { TextFile } from "../../report/pages/explorer.js";
import { baseName, type Files, nameOfFile } from "../../study/load/host.js";
import type { ShippedFile } from "../protocol.js";

const SHIPPED = "shipped/";

/** The page's files have no folders, so a path goes by its last part. The user's own win over the shipped ones. */
export class PageFiles implements Files {
  private readonly texts: ReadonlyMap<string, string>;
  private readonly shipped: Names<ShippedFile>;

  constructor(own: readonly TextFile[], shipped: readonly ShippedFile[]) {
    this.texts = new Map(
      [...own, ...shipped.map((it) => ({ ...it, name: SHIPPED + it.name }))].map((it) => [it.name, it.text]),
    );
    this.shipped = new Names(
      "study",
      shipped.map((it) => [nameOfFile(it.name), it]),
    );
  }

  read: Files["read"] = (path, from) => {
    const text = this.texts.get(path);
    if (text === undefined)
      throw new InputError(`there is no file named ${path} here. Open it, or drop it on the page.`, from);
    // The mark says that it is UTF-8, so nothing has to be guessed.
    return new TextEncoder().encode(`\ufeff${text}`);
  };

  locate: Files["locate"] = (written, beside) => {
    const [name, shipped] = [baseName(written), this.shipped.exactly(nameOfFile(written))];
    const isOwn = this.texts.has(name) && !(beside && this.isShipped(beside));
    return isOwn || !shipped || ![shipped.name, nameOfFile(shipped.name)].includes(name)
      ? name
      : SHIPPED + shipped.name;
  };

  identify = (path: string): string => path;

  isFile = (path: string): boolean => this.texts.has(path);

  isShipped = (path: string): boolean => path.startsWith(SHIPPED);
}
