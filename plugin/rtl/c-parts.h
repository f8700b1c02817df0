/* The parts that are written in C, as C++ must see them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_C_PARTS_H
#define FPENFORCE_C_PARTS_H

extern "C"
{
#include "support/no-plugin.h"
#include "support/arguments.h"
#include "asm/names.h"
#include "asm/objections.h"
#include "asm/reader.h"
#include "support/build-match.h"
#include "support/probe.h"
#include "support/report.h"
#include "support/routines.h"
#include "support/verdict.h"
}

#endif
