/* Go through the samples of a recording, and visit the binaries they fell in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "profile-survey.h"

#include "support/message.h"

static void
show_progress (double done)
{
  progress_show ("Reading the recording: %.0f%%", 100 * done);
}

static void
choose_event (struct survey *survey)
{
  struct events *events = &survey->profile->recording->events;
  const char *wanted = survey->options->profile.event;
  events_choose (events, wanted);
  survey->event = events_list (events, true);
  char *others = wanted ? NULL : events_list (events, false);
  if (others)
    complain ("%s: has several events; judging %s, but --event may choose %s",
              events->source, survey->event, others);
  free (others);

  uint64_t needed = PERF_SAMPLE_IP | PERF_SAMPLE_TID;
  for (size_t i = 0; i < events->all.count; i++)
    if (events->all.items[i]->chosen
        && (events->all.items[i]->sample_type & needed) != needed)
      fatal ("%s: has no samples with an address and a process",
             events->source);
}

struct survey *
survey_open (const struct options *options)
{
  struct survey *survey = xcalloc (1, sizeof *survey);
  survey->options = options;
  survey->profile = profile_open (options->profile.path, show_progress);
  survey->images = (struct images){ .profile = survey->profile,
                                    .debug_dir = options->debug_dir,
                                    .places = &options->profile.places };
  survey->stacks.sites = sites_new (&survey->images);
  choose_event (survey);
  return survey;
}

void
survey_close (struct survey *survey)
{
  if (!survey)
    return;
  for (size_t i = 0; i < survey->hits.count; i++)
    free (survey->hits.items[i].items);
  free (survey->hits.items);
  bridges_release (&survey->bridges);
  stacks_release (&survey->stacks);
  sites_free (survey->stacks.sites);
  images_release (&survey->images);
  profile_close (survey->profile);
  free (survey->event);
  free (survey);
}

static bool
is_admitted (const struct survey *survey, const struct sample *sample)
{
  const struct profile_options *options = &survey->options->profile;
  return profile_options_admit_pid (options, sample->pid)
         && (options->names.count == 0
             || profile_options_admit_name (
                 options, thread_name (survey->profile->processes, sample)));
}

static void
place (struct survey *survey, struct view view, const struct sample *sample,
       uint64_t address)
{
  add_load (&survey->placed, sample->load);
  struct sites *sites = survey->stacks.sites;
  struct site site = site_at (sites, view, address, false);
  struct location location = site.location;
  if (!location.function)
    return;
  while (survey->hits.count <= location.image->index)
    *PUSH (survey->hits) = (hit_list){ 0 };
  const struct load *load = &sample->load;
  hits_add (&survey->hits.items[location.image->index],
            &(struct hit){ location.address,
                           lacks_only_bridge (sites, view, sample, 0, &site),
                           { [USER_SAMPLES] = load->samples - load->in_kernel,
                             [KERNEL_SAMPLES] = load->in_kernel,
                             [PERIOD] = load->period } });
}

static void
take_sample (struct survey *survey, const struct sample *sample)
{
  if (!sample->is_deferred_chain && sample->event->chosen)
    ++*(sample->in_user_mode ? &survey->user_samples : &survey->other_samples);
  uint64_t address;
  if (!sample->load.samples
      || !user_address (survey->profile->recording, sample, &address))
    return;
  struct view view = view_of (survey->profile->processes, sample);
  place (survey, view, sample, address);
  if (sample->user.count)
    {
      add_load (&survey->chained, sample->load);
      if (stacks_add (&survey->stacks, view, sample) == STACK_GAPPED)
        bridges_add (&survey->bridges, &survey->stacks, sample->load);
    }
}

static void
take_samples (struct survey *survey)
{
  struct perf_record item;
  struct sample sample;
  for (profile_start (survey->profile);
       profile_next (survey->profile, &item, &sample);)
    if (sample.event && is_admitted (survey, &sample))
      take_sample (survey, &sample);
  stacks_rank (&survey->stacks);
  bridges_rank (&survey->bridges);

  const struct profile_options *options = &survey->options->profile;
  if (survey->placed.samples == 0)
    fatal ("%s: has no samples in user space%s",
           survey->profile->recording->name,
           options->pids.count || options->names.count
               ? " that --pid and --comm let through"
               : "");
}

static void
offer (const struct binary *binary, void *images)
{
  images_offer (images, binary);
}

static void
report_problem (const struct survey *survey, const struct image *image,
                struct scan *scan)
{
  bool is_wanted = survey->options->path_count == 0;
  scan->counts.skipped += is_wanted;
  if (is_wanted || survey->chained.samples || image->problem == image_changed)
    complain ("%s: %s; its samples are left out", image->name, image->problem);
}

void
survey_scan (struct survey *survey, struct scan *scan)
{
  const struct options *options = survey->options;
  void (*visit) (const struct binary *, void *) = scan->visit;
  void *context = scan->context;
  scan->visit = offer;
  scan->context = &survey->images;
  scan_paths (scan, options->paths, options->path_count);
  take_samples (survey);

  for (size_t i = 0; i < survey->images.all.count; i++)
    {
      const struct image *image = survey->visited
          = survey->images.all.items[i];
      if (image->problem == image_of_no_file)
        continue;
      if (image->problem)
        report_problem (survey, image, scan);
      else if (i < survey->hits.count && survey->hits.items[i].count
               && (image->is_offered || options->path_count == 0))
        {
          hits_settle (&survey->hits.items[i]);
          scan->counts.checked += !image->is_offered;
          visit (&image->binary, context);
        }
    }
  survey->visited = NULL;
}
