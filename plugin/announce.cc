/* Telling the user what became of each function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "announce.h"

#include "exemption.h"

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
diagnose_violation (cause why, location_t culprit)
{
  const cause_text *text = describe_cause (why);
  location_t where = DECL_SOURCE_LOCATION (current_function_decl);
  auto_diagnostic_group group;
  if (!complain (where, "%qD runs code outside its frame: %s [fpenforce: %s]",
                 current_function_decl, text->reason, text->name))
    return;
  if (LOCATION_LOCUS (culprit) > BUILTINS_LOCATION)
    inform (LOCATION_LOCUS (culprit), "%s", text->culprit);
  inform (where, "%s", describe_cure (why, arguments.warn));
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
diagnose (status status, cause why, location_t culprit)
{
  bool wanted = status == STATUS_VIOLATION
                    ? arguments.error || !arguments.quiet
                    : arguments.verbose || why == CAUSE_UNSUPPORTED_TARGET;
  if (status == STATUS_OK || !wanted || probing_p (unit_name ()))
    return;

  if (why == CAUSE_UNSUPPORTED_TARGET)
    diagnose_unsupported_target ();
  else if (status == STATUS_VIOLATION)
    diagnose_violation (why, culprit);
  else
    diagnose_status (status, why);
}

void
announce (status status, cause why, location_t culprit)
{
  if (dump_file)
    fprintf (dump_file, "Verdict: %s.\n", status_name (status));
  diagnose (status, why, culprit);
  if (!arguments.report)
    return;

  expanded_location source
      = expand_location (DECL_SOURCE_LOCATION (current_function_decl));
  report_line line = { symbol_name (current_function_decl),
                       source.file ? source.file : "",
                       source.line,
                       status,
                       why,
                       probing_p (unit_name ()) };
  if (!report_append (&line))
    error_at (UNKNOWN_LOCATION, "fpenforce: cannot write the report %qs: %s",
              arguments.report, xstrerror (errno));
}

void
announce_slim_lto ()
{
  if (arguments.verbose && flag_generate_lto && !flag_fat_lto_objects
      && !flag_wpa && !probing_p (main_input_filename))
    inform (UNKNOWN_LOCATION,
            "fpenforce: %<-flto%> generates no code yet; the plugin must "
            "also be on the link line, or nothing is enforced or checked");
}
