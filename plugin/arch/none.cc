/* Any target without a port: change nothing and check nothing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"

const arch_hooks *const arch = nullptr;
