/* GCC's headers, in the order they need, and every version shim.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_GCC_HEADERS_H
#define FPENFORCE_GCC_HEADERS_H

#define INCLUDE_MEMORY
#include "gcc-plugin.h"
#include "bversion.h"

#if BUILDING_GCC_MAJOR < 11
#error "fpenforce needs GCC 11 or later"
#endif

#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "df.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "insn-config.h"
#include "regs.h"
#include "emit-rtl.h"
#include "recog.h"
#include "diagnostic.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgbuild.h"
#include "cfgrtl.h"
#include "cgraph.h"
#include "context.h"
#include "explow.h"
#include "expr.h"
#include "function-abi.h"
#include "gimple-iterator.h"
#include "opts.h"
#include "output.h"
#include "pass_manager.h"
#include "rtl-iter.h"
#include "shrink-wrap.h"
#include "spellcheck.h"
#include "toplev.h"
#include "tree-pass.h"
#include "varasm.h"

/* In every compiler proper, but its header is not installed.  */
extern "C" char *cplus_demangle_v3 (const char *mangled, int options);

/* NOLINTBEGIN(bugprone-macro-parentheses): INSN is being declared.  */
#define FOR_EACH_INSN(INSN)                                                   \
  for (rtx_insn *INSN = get_insns (); INSN; INSN = NEXT_INSN (INSN))
/* NOLINTEND(bugprone-macro-parentheses) */

#define GCC_HAS_APX (BUILDING_GCC_MAJOR >= 14)
#define GCC_HAS_LATE_PROLOGUE (BUILDING_GCC_MAJOR >= 14)
#define GCC_HAS_SHADOW_CALL_STACK (BUILDING_GCC_MAJOR >= 12)

#if BUILDING_GCC_MAJOR < 13
#define aarch_ra_sign_scope aarch64_ra_sign_scope
#endif

/* In GCC 16 the link is that of a base class.  */
inline asm_node *
next_asm_node (asm_node *node)
{
  return static_cast<asm_node *> (node->next);
}

/* Whether late_pro_and_epilogue, rather than pro_and_epilogue, will give
   the current function its prologue.  */
inline bool
late_prologue_p ()
{
#if GCC_HAS_LATE_PROLOGUE
  return targetm.use_late_prologue_epilogue ();
#else
  return false;
#endif
}

inline bool
has_musttail_p ()
{
#if BUILDING_GCC_MAJOR >= 15
  return cfun->has_musttail;
#else
  return false;
#endif
}

/* The two settings that would promote or hide a plugin's warning.  */
struct warning_settings
{
  bool as_errors;
  bool in_system_headers;
};

/* Put WANTED in force, and return what was.  */
inline warning_settings
exchange_warning_settings (warning_settings wanted)
{
#if BUILDING_GCC_MAJOR >= 14
  warning_settings old = { global_dc->warning_as_error_requested_p (),
                           global_dc->m_warn_system_headers };
  global_dc->set_warning_as_error_requested (wanted.as_errors);
  global_dc->m_warn_system_headers = wanted.in_system_headers;
#else
  warning_settings old = { global_dc->warning_as_error_requested,
                           global_dc->dc_warn_system_headers };
  global_dc->warning_as_error_requested = wanted.as_errors;
  global_dc->dc_warn_system_headers = wanted.in_system_headers;
#endif
  return old;
}

/* Give MESSAGE as an error or as a warning; return whether it was shown.  */
inline bool
emit_complaint (bool as_error, location_t where, const char *message,
                va_list *args)
{
#if BUILDING_GCC_MAJOR >= 16
  auto kind = as_error ? diagnostics::kind::error : diagnostics::kind::warning;
#else
  diagnostic_t kind = as_error ? DK_ERROR : DK_WARNING;
#endif
  return emit_diagnostic_valist (kind, where, 0, message, args);
}

#endif
