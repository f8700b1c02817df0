/* Tell what a file is by its first bytes, or by its name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/kind.h"

#include <fnmatch.h>
#include <string.h>

#include "support/alloc.h"

struct signature
{
  size_t offset;
  const char *magic;
  size_t size;
  struct file_type type;
};

#define AT(offset, magic) offset, magic, sizeof (magic) - 1

/* The first that fits counts.  */
static const struct signature signatures[] = {
  { AT (0, "\177ELF"), { KIND_ELF, NULL } },
  { AT (0, "!<arch>\ndebian-binary"), { KIND_DEB, NULL } },
  { AT (0, "!<arch>\n"), { KIND_LIBRARY, NULL } },
  { AT (0, "!<thin>\n"), { KIND_THIN, "a thin archive in another file" } },
  { AT (0, "\xed\xab\xee\xdb"), { KIND_RPM, NULL } },
  { AT (0, "\x28\xb5\x2f\xfd"), { KIND_ZSTD, NULL } },
  { AT (1, "\x2a\x4d\x18"), { KIND_ZSTD, NULL } },       /* From pzstd.  */
  { AT (0, "\x1f\x8b\x08"), { KIND_PACKED, NULL } },     /* gzip.  */
  { AT (4, "1AY&SY"), { KIND_PACKED, NULL } },           /* bzip2.  */
  { AT (0, "\3757zXZ"), { KIND_PACKED, NULL } },         /* xz.  */
  { AT (0, "\x5d\0\0"), { KIND_PACKED, NULL } },         /* lzma.  */
  { AT (0, "LZIP\1"), { KIND_PACKED, NULL } },           /* lzip.  */
  { AT (0, "\x04\x22\x4d\x18"), { KIND_PACKED, NULL } }, /* lz4.  */
  { AT (0, "\x02\x21\x4c\x18"), { KIND_PACKED, NULL } }, /* Older lz4.  */
  { AT (0, "PK\3\4"), { KIND_PACKED, "a zip file" } },
  { AT (0, "JM\1\0PK"), { KIND_PACKED, "a Java module" } },
  { AT (0, "BC\xc0\xde"), { KIND_BYTECODE, "LLVM bitcode" } },
};

/* Text may start like these, so they count only where there is a NUL.  */
static const struct signature binary_signatures[] = {
  { AT (257, "ustar"), { KIND_PACKED, "a tar file" } },
  { AT (0, "07070"), { KIND_CPIO, NULL } },
  { AT (0, "#!"), { KIND_PACKED, "a script with a binary payload" } },
  { AT (0, "go object "), { KIND_BYTECODE, "an object of Go's own" } },
  { AT (0x202, "HdrS"), { KIND_KERNEL, "an x86 boot image" } },
  { AT (0x38, "ARMd"), { KIND_KERNEL, "an AArch64 boot image" } },
  { AT (0x38, "RSC\5"), { KIND_KERNEL, "a RISC-V boot image" } },
  { AT (0, "MZ\0\0zimg"), { KIND_KERNEL, "an EFI boot image" } },
  { AT (0x24, "\x18\x28\x6f\1"), { KIND_CLOSED, "an Arm boot image" } },
  { AT (0, "\x27\x05\x19\x56"), { KIND_CLOSED, "a U-Boot image" } },
  { AT (0, "hsqs"), { KIND_CLOSED, "a squashfs image" } },
  { AT (0, "\x45\x3d\xcd\x28"), { KIND_CLOSED, "a cramfs image" } },
  { AT (1024, "\xe2\xe1\xf5\xe0"), { KIND_CLOSED, "an EROFS image" } },
  { AT (1080, "\x53\xef\1\0"), { KIND_CLOSED, "an ext2, 3 or 4 image" } },
  { AT (0, "XFSB"), { KIND_CLOSED, "an XFS image" } },
  { AT (0, "UBI#"), { KIND_CLOSED, "a UBI image" } },
  { AT (32769, "CD001"), { KIND_CLOSED, "an ISO image" } },
  { AT (512, "EFI PART"), { KIND_CLOSED, "a disk image" } },
  { AT (508, "\0\0\x55\xaa"), { KIND_CLOSED, "a disk image" } },
  { AT (0, "QFI\xfb"), { KIND_CLOSED, "a disk image" } },
  { AT (0, "KDMV"), { KIND_CLOSED, "a disk image" } },
  { AT (0, "7z\xbc\xaf"), { KIND_CLOSED, "a 7-Zip archive" } },
  { AT (0, "Rar!\x1a"), { KIND_CLOSED, "a RAR archive" } },
  { AT (0, "MSCF"), { KIND_CLOSED, "a cabinet file" } },
  { AT (0, "xar!"), { KIND_CLOSED, "a xar archive" } },
  { AT (8, "nix-archive-1"), { KIND_CLOSED, "a Nix archive" } },
  { AT (0, "\x89LZO"), { KIND_CLOSED, "compressed by lzop" } },
  { AT (0, "\x1f\x9d\x90"), { KIND_CLOSED, "compressed by compress" } },
  { AT (0, "MZ"), { KIND_CLOSED, "a Windows or EFI program" } },
  { AT (1, "\xfa\xed\xfe"), { KIND_CLOSED, "a Mach-O file" } },
  { AT (0, "\xca\xfe\xba\xbe\0\0\0\2"), { KIND_CLOSED, "a Mach-O file" } },
  { AT (0, "\0asm"), { KIND_CLOSED, "WebAssembly" } },
};

static const struct signature appimage
    = { AT (8, "AI\2"), { KIND_APPIMAGE, "an AppImage" } };

static bool
fits (const struct signature *signature, struct slice file)
{
  return file.size >= signature->offset + signature->size
         && memcmp (file.start + signature->offset, signature->magic,
                    signature->size)
                == 0;
}

struct file_type
identify (struct slice file)
{
  for (size_t i = 0; i < ARRAY_SIZE (signatures); i++)
    if (fits (&signatures[i], file))
      return signatures[i].type.kind == KIND_ELF && fits (&appimage, file)
                 ? appimage.type
                 : signatures[i].type;
  for (size_t i = 0; i < ARRAY_SIZE (binary_signatures); i++)
    if (fits (&binary_signatures[i], file)
        && memchr (file.start, 0, MIN (file.size, HEAD_SIZE)))
      return binary_signatures[i].type;
  return (struct file_type){ KIND_OTHER, NULL };
}

size_t
package_ending (const char *name)
{
  static const char *const endings[]
      = { ".deb",      ".[du]deb", ".rpm",       ".tar",     ".t[gx]z",
          ".tbz2",     ".tzst",    ".tar.[gx]z", ".tar.bz2", ".tar.zst",
          ".tar.lzma", ".tar.lz",  ".tar.lz4",   ".whl",     ".conda" };
  for (const char *dot = name; (dot = strchr (dot, '.')); dot++)
    for (size_t i = 0; i < ARRAY_SIZE (endings); i++)
      if (fnmatch (endings[i], dot, 0) == 0)
        return strlen (dot);
  return 0;
}
