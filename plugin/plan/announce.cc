/* Telling the user what became of each function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/announce.h"

#include "arch/arch.h"
#include "plan/exemption.h"

/* The source file that the compiler was run on, even from inside lto1.  */
static const char *
unit_name ()
{
  const_tree unit = get_ultimate_context (current_function_decl);
  if (!in_lto_p)
    return main_input_filename;
  if (unit && DECL_NAME (unit))
    return IDENTIFIER_POINTER (DECL_NAME (unit));
  return DECL_SOURCE_FILE (current_function_decl);
}

static bool
probing_p (const char *unit)
{
  return unit && build_probe_p (unit);
}

/* Give MESSAGE as a warning that -Werror does not promote and a system
   header does not hide, or as an error if that was asked for.  Return
   whether it was shown.  */
static bool
complain (location_t where, const char *message, ...)
{
  va_list args;
  va_start (args, message);
  warning_settings old = exchange_warning_settings ({ false, true });
  bool shown = emit_complaint (arguments.error, where, message, &args);
  exchange_warning_settings (old);
  va_end (args);

  /* After a real error GCC generates no more code, and the violations in
     the rest of the unit would go unnamed.  A promoted warning fails the
     build without that.  */
  if (shown && arguments.error)
    {
      errorcount--;
      werrorcount++;
    }
  return shown;
}

static void
point_at_culprit (const finding &found)
{
  location_t where = LOCATION_LOCUS (found.where);
  if (where <= BUILTINS_LOCATION)
    {
      if (!found.culprit)
        return;
      where = DECL_SOURCE_LOCATION (current_function_decl);
    }

  const char *subject = "this asm";
  if (!found.culprit)
    inform (where, "%s", describe_cause (found.why)->culprit);
  else if (*found.culprit->quote)
    inform (where, "%s has %qs, which %s", subject, found.culprit->quote,
            found.culprit->objection);
  else
    inform (where, "%s %s", subject, found.culprit->objection);
}

static void
diagnose_violation (const finding &found)
{
  const cause_text *text = describe_cause (found.why);
  location_t where = DECL_SOURCE_LOCATION (current_function_decl);
  auto_diagnostic_group group;
  if (!complain (where, "%qD runs code outside its frame: %s [fpenforce: %s]",
                 current_function_decl, text->reason, text->name))
    return;
  point_at_culprit (found);

  const char *cure = describe_cure (found.why, arguments.warn);
  if (found.why == CAUSE_OMITTED && arguments.warn)
    inform (where, "use %s, or %s", arch->frame_options, cure);
  else
    inform (where, "%s", cure);
}

/* Once for the unit is enough.  */
static void
diagnose_unsupported_target ()
{
  static const char message[]
      = "fpenforce has no port to %s, and neither changes nor checks this "
        "code [fpenforce: unsupported-target]";
  static bool said;
  if (said)
    return;
  said = true;

  if (arguments.error || (arguments.warn && !arguments.quiet))
    complain (UNKNOWN_LOCATION, message, FPENFORCE_TARGET);
  else if (arguments.verbose)
    inform (UNKNOWN_LOCATION, message, FPENFORCE_TARGET);
}

static void
diagnose_status (status status, cause why)
{
  const cause_text *text = describe_cause (why);
  inform (DECL_SOURCE_LOCATION (current_function_decl),
          "%qD is %s: %s [fpenforce: %s]", current_function_decl,
          status_name (status), text->reason, text->name);
}

static void
diagnose (status status, const finding &found)
{
  cause why = found.why;
  bool wanted = status == STATUS_VIOLATION
                    ? arguments.error || !arguments.quiet
                    : arguments.verbose || why == CAUSE_UNSUPPORTED_TARGET;
  if (status == STATUS_OK || !wanted || probing_p (unit_name ()))
    return;

  if (why == CAUSE_UNSUPPORTED_TARGET)
    diagnose_unsupported_target ();
  else if (status == STATUS_VIOLATION)
    diagnose_violation (found);
  else
    diagnose_status (status, why);
}

void
dump_finding (const char *what, const finding &found)
{
  if (!dump_file || found.why == CAUSE_NONE)
    return;
  const cause_text *text = describe_cause (found.why);
  fprintf (dump_file, "%s: %s: %s.\n", what, text->name, text->reason);
  if (found.insn_uid)
    fprintf (dump_file, "  At insn %d.\n", found.insn_uid);
  if (found.culprit)
    fprintf (dump_file, "  The asm '%s' %s.\n", found.culprit->quote,
             found.culprit->objection);
}

void
announce (status status, const finding &found)
{
  if (dump_file)
    fprintf (dump_file, "Verdict: %s.\n", status_name (status));
  dump_finding ("Cause", found);
  if (status != STATUS_VIOLATION && bridged_callee (current_function_decl))
    return;
  diagnose (status, found);
  if (!arguments.report)
    return;

  expanded_location source
      = expand_location (DECL_SOURCE_LOCATION (current_function_decl));
  report_line line = { symbol_name (current_function_decl),
                       source.file ? source.file : "",
                       in_lto_p ? nullptr : main_input_filename,
                       source.line,
                       status,
                       found.why,
                       probing_p (unit_name ()) };
  if (!report_append (&line))
    error_at (UNKNOWN_LOCATION, "fpenforce: cannot write the report %qs: %s",
              arguments.report, xstrerror (errno));
}

void
announce_unbridged (rtx_insn *call, rtx callee, const char *reason)
{
  if (arguments.verbose && !flag_compare_debug && !probing_p (unit_name ()))
    inform (INSN_HAS_LOCATION (call)
                ? INSN_LOCATION (call)
                : DECL_SOURCE_LOCATION (current_function_decl),
            "the call of %qs in %qD is not bridged: %s [fpenforce: bridge]",
            targetm.strip_name_encoding (XSTR (callee, 0)),
            current_function_decl, reason);
}
