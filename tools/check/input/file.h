/* Open one file, and pass it on by its kind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_FILE_H
#define FPENFORCE_INPUT_FILE_H

#include "input/source.h"

void file_scan (struct scan *scan, const char *path,
                enum provenance provenance);

#endif
