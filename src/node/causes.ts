const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "a file is larger than the system allows",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "it is a file, not a folder",
  ENOENT: "no folder can be made there",
};

/** Why a file could not be written or opened, in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
