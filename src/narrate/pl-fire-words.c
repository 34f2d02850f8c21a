/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-fire-words.h"

#include <glib/gi18n.h>

#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/fft2/variant/pl-request.h"
#include "rules/fft2/variant/pl-salvo.h"

const char *
pl_fire_words_system (int uses_variant)
{
  return uses_variant ? _ ("Variant: calls for fire") : _ ("Book: plotted barrages");
}

const char *
pl_fire_words_doctrine (PlDoctrine doctrine)
{
  const char *const names[] = { _ ("By nation"), _ ("ABCA"), _ ("Central European"),
                                C_ ("doctrine", "Eastern"), _ ("Third World") };

  return names[doctrine];
}

const char *
pl_fire_words_observers (PlObservers observers)
{
  const char *const names[] = { _ ("By nation"), C_ ("observers", "Western"),
                                C_ ("observers", "Eastern") };

  return names[observers];
}

const char *
pl_fire_words_task (PlTask task, PlDoctrine doctrine)
{
  gboolean is_eastern = doctrine == PL_DOCTRINE_EASTERN;
  const char *const names[] = {
    _ ("As usual"),
    _ ("Battalion weapons"),
    is_eastern ? _ ("RAG") : _ ("Direct support"),
    is_eastern ? _ ("DAG") : _ ("General support"),
    is_eastern                     ? _ ("Army, with the DAG")
    : doctrine == PL_DOCTRINE_ABCA ? _ ("Corps")
                                   : _ ("Corps, in general support"),
    _ ("Counter-battery"),
  };

  return names[task];
}

char *
pl_fire_words_legend (guint origins)
{
  const char *const meanings[] = { NULL, _ ("Our own figure, not the variant’s"),
                                   _ ("Changed in this campaign") };
  GString *text = g_string_new (NULL);

  for (PlOrigin origin = PL_ORIGIN_OURS; origin <= PL_ORIGIN_EDITED; origin++)
    if (origins >> origin & 1)
      g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? "   " : "",
                              pl_origin_mark (origin), meanings[origin]);

  return g_string_free (text, text->len == 0);
}

char *
pl_fire_words_weight (const PlScenario *scenario, const PlWeight *weight)
{
  g_autofree char *radius = pl_words_length_in (scenario, weight->radius);

  /* Translators: a number, a footnote's mark or nothing, and a length. */
  return g_strdup_printf (_ ("Fire Index %d%s on a radius of %s"), weight->index,
                          pl_origin_mark (weight->origin), radius);
}

char *
pl_fire_words_guns (const PlWeight *weight)
{
  return g_strdup_printf (
      ngettext ("As %d stand of %d mm", "As %d stands of %d mm", weight->n_stands),
      weight->n_stands, weight->calibre);
}

char *
pl_fire_words_effect (PlEffect effect, int needs)
{
  return g_strdup_printf (effect == PL_EFFECT_DESTROYED ? _ ("destroyed on %d+, else a check")
                          : effect == PL_EFFECT_CHECK   ? _ ("a check on %d+, else neutralized")
                                                        : _ ("neutralized on %d+"),
                          needs);
}

char *
pl_fire_words_effects (const PlTables *tables, int index)
{
  const char *const targets[PL_N_EXPOSURES] = { _ ("Soft"), _ ("AFV"), _ ("In cover") };
  GString *text = g_string_new (NULL);

  for (PlExposure exposure = 0; exposure < PL_N_EXPOSURES; exposure++)
    {
      const PlCell *cell = pl_fire_tables_effect (&tables->fire, index, exposure);
      g_autofree char *effect = pl_fire_words_effect (cell->effect, cell->value);

      g_string_append_printf (text, "%s%s: %s%s", text->len > 0 ? "\n" : "", targets[exposure],
                              effect, pl_origin_mark (cell->origin));
    }

  return g_string_free (text, FALSE);
}

char *
pl_fire_words_offer (const PlRoster *roster, const PlState *state, const PlOffer *offer)
{
  g_autoptr (GString) name = g_string_new (pl_phrase_label (&pl_fft2, PL_TOPIC_FACT, offer->name));

  g_string_replace (name, "{unit}",
                    pl_stand_state_unit (&state->stands[offer->stand], roster)->name, 1);

  /* Translators: some guns, such as "The whole division", and a calibre. */
  return offer->is_heavy_only
             ? g_strdup_printf (_ ("%s, %d mm and up"), name->str, offer->weight.calibre)
             : g_strdup (name->str);
}

char *
pl_fire_words_arrival (const PlRoll *roll)
{
  const char *const names[] = { _ ("Never"), _ ("Next turn"), _ ("Now") };
  GString *text = g_string_new (NULL);

  for (int arrival = PL_ARRIVAL_NOW; arrival >= PL_ARRIVAL_NEVER; arrival--)
    {
      g_autofree char *chance = pl_words_chance (pl_roll_chance (roll, arrival));

      if (pl_roll_chance (roll, arrival) > 0)
        g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? " · " : "", names[arrival],
                                chance);
    }

  return g_string_free (text, FALSE);
}

static void
append_call (GString *text, const char *name, const PlCell *cell)
{
  g_autofree char *needs = pl_cell_format (cell, PL_CHART_CALLS);

  g_string_append_printf (text, "%s%s:\u00a0%s%s", text->len > 0 ? "\n" : "", name, needs,
                          pl_origin_mark (cell->origin));
}

static char *
list_calls (const PlRoster *roster, const PlFireControl *control, int caller)
{
  g_autoptr (GArray) requests = pl_requests_list (control, caller, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < requests->len; i++)
    {
      const PlRequest *request = &g_array_index (requests, PlRequest, i);
      PlOffer offer = pl_request_describe (request, control, caller, FALSE);
      g_autofree char *name = pl_fire_words_offer (roster, control->view->state, &offer);

      if (!offer.is_heavy_only)
        append_call (text, offer.is_minor ? _ ("Any one stand of these") : name,
                     pl_fire_control_cell (control, request->size));
      if (offer.is_minor)
        break;
    }

  return g_string_free (text, FALSE);
}

/* Neighbours of one type in one unit may call the same. */
static gboolean
is_like_the_last (const PlState *state, int stand)
{
  return stand > 0 && state->stands[stand].unit == state->stands[stand - 1].unit
         && state->stands[stand].type == state->stands[stand - 1].type;
}

static char *
name_caller (const PlRoster *roster, const PlView *view, int stand)
{
  const char *unit = pl_stand_state_unit (pl_view_stand (view, stand), roster)->name;

  return pl_view_traits (view, stand) & PL_TRAIT_OBSERVER
             ? g_strdup_printf (_ ("The observer of %s"), unit)
             : g_strdup (unit);
}

GStrv
pl_fire_words_who_calls_what (const PlRoster *roster, const PlFireControl *control)
{
  const PlState *state = control->view->state;
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  for (int i = 0; i < state->n_stands; i++)
    {
      g_autofree char *calls = NULL;
      g_autofree char *name = NULL;
      guint group = lists->len;

      if (state->stands[i].side != control->side || is_like_the_last (state, i))
        continue;

      calls = list_calls (roster, control, i);
      name = name_caller (roster, control->view, i);
      if (*calls == '\0')
        continue;

      if (!g_ptr_array_find_with_equal_func (lists, calls, g_str_equal, &group))
        {
          g_ptr_array_add (lists, g_steal_pointer (&calls));
          g_ptr_array_add (groups, g_ptr_array_new_null_terminated (0, g_free, TRUE));
        }
      if (!g_ptr_array_find_with_equal_func (g_ptr_array_index (groups, group), name, g_str_equal,
                                             NULL))
        g_ptr_array_add (g_ptr_array_index (groups, group), g_steal_pointer (&name));
    }

  for (guint i = 0; i < lists->len; i++)
    {
      g_autofree char *who =
          g_strjoinv (", ", (char **) ((GPtrArray *) g_ptr_array_index (groups, i))->pdata);

      g_strv_builder_add_many (pairs, who, g_ptr_array_index (lists, i), NULL);
    }

  return g_strv_builder_end (pairs);
}
