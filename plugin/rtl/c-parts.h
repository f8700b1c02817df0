/* The parts that are written in C, as C++ must see them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_C_PARTS_H
#define FPENFORCE_C_PARTS_H

extern "C"
{
#include "../loader/misfit.h"
#include "arguments.h"
#include "asm/names.h"
#include "asm/objections.h"
#include "asm/reader.h"
#include "build-match.h"
#include "probe.h"
#include "report.h"
#include "verdict.h"
}

#endif
