/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-course-dialogs.h"

#include <glib/gi18n.h>

#include "app/pl-amendment.h"
#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-error.h"
#include "document/pl-founding.h"
#include "rules/campaign/pl-programme.h"
#include "rules/campaign/pl-standing.h"
#include "terrain/pl-climate.h"
#include "terrain/pl-generator.h"

typedef struct
{
  const PlScenario *scenario;
  int winner;
  int grade; /* or PL_GRADE_DRAW for any */
  int next;  /* among the scenarios and then the endings, or PL_NONE */
  int points[PL_N_SIDES];
  PlId units[PL_N_SIDES];
} SequelValues;

/* The id at @index among the scenarios and then the endings, or NULL. */
static const char *
get_stop (const PlCampaign *campaign, int index)
{
  int n_scenarios = (int) campaign->scenarios->len;

  if (index < 0 || index >= n_scenarios + (int) campaign->course->finales->len)
    return NULL;

  return index < n_scenarios
             ? g_intern_string (pl_campaign_scenario (campaign, (guint) index)->id)
             : pl_course_finale (campaign->course, (guint) (index - n_scenarios))->id;
}

static PlCampaign *
set_sequel (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const SequelValues *values = data;
  PlCampaign *copy = pl_campaign_copy (campaign);
  PlFork *fork = pl_course_edit_fork (pl_campaign_edit_course (copy), values->scenario->id);

  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    if (pl_result_winner (result) == values->winner
        && (values->grade == PL_GRADE_DRAW || values->grade == (int) pl_result_grade (result)))
      fork->sequels[result] = (PlSequel){ get_stop (campaign, values->next),
                                          { values->points[0], values->points[1] },
                                          { values->units[0], values->units[1] } };

  return copy;
}

static const char *
name_grade (int grade)
{
  const char *const names[] = { _ ("Any victory"), _ ("A narrow victory"), _ ("A clear victory"),
                                _ ("A decisive victory") };

  return names[grade];
}

static void
add_stops (AdwActionRow *row, const PlCampaign *campaign, SequelValues *values, const char *next)
{
  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("Nothing"), GINT_TO_POINTER (PL_NONE));
  for (int i = 0; get_stop (campaign, i) != NULL; i++)
    {
      if (!pl_course_reaches (campaign->course, get_stop (campaign, i), values->scenario->id))
        pl_choice_row_add (row, pl_campaign_title_of (campaign, get_stop (campaign, i)),
                           GINT_TO_POINTER (i));
      if (get_stop (campaign, i) == next)
        values->next = i;
    }
  pl_choice_row_end (row);
}

static gboolean
has_fought (const PlCampaign *campaign, const PlUnit *unit)
{
  for (guint i = 0; i < unit->stands->len; i++)
    if (pl_standing_has_fought (campaign, g_ptr_array_index (unit->stands, i)))
      return TRUE;

  return FALSE;
}

static void
add_grants (PlForm *form, const PlCampaign *campaign, const SequelValues *values, int index)
{
  const PlSide *side = pl_campaign_side (campaign, values->scenario, index);
  g_autofree char *points = g_strdup_printf (_ ("Points for %s"), side->name);
  g_autofree char *units = g_strdup_printf (_ ("Unit for %s"), side->name);
  gsize offset = (gsize) index * sizeof (int);
  AdwActionRow *row;

  pl_form_add_int (form, points, offsetof (SequelValues, points) + offset, 0,
                   PL_MAX_REPLACEMENT_POINTS, NULL);
  pl_form_set_step (form, offsetof (SequelValues, points) + offset, 10);

  row = pl_form_add_choice (form, units, offsetof (SequelValues, units) + offset);
  pl_choice_row_begin (row);
  pl_choice_row_add (row, C_ ("unit", "None"), NULL);
  for (guint i = 0; i < side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (side->units, i);

      if (unit->id == values->units[index] || !has_fought (campaign, unit))
        pl_choice_row_add (row, unit->name, GINT_TO_POINTER (unit->id));
    }
  pl_choice_row_end (row);
}

void
pl_course_ask_sequel (GtkWidget *widget, const char *id, PlResult first, PlResult last)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const PlSequel *sequel = pl_course_sequel (campaign->course, id, first);
  const PlBattle *battle = pl_campaign_find_battle (campaign, id);
  SequelValues *values = g_new (SequelValues, 1);
  PlForm *form = pl_form_new_owning (values, g_free, NULL);
  g_autofree char *heading = NULL;

  *values = (SequelValues){ pl_campaign_scenario_of (campaign, id),
                            pl_result_winner (first),
                            first == last ? (int) pl_result_grade (first) : PL_GRADE_DRAW,
                            PL_NONE,
                            { sequel->points[0], sequel->points[1] },
                            { sequel->units[0], sequel->units[1] } };
  heading =
      first == PL_RESULT_DRAW
          ? g_strdup (_ ("After a Draw"))
          : g_strdup_printf (_ ("If %s Wins"),
                             pl_campaign_side (campaign, values->scenario, values->winner)->name);

  if (first != PL_RESULT_DRAW)
    pl_form_add_terms (form, _ ("After"), offsetof (SequelValues, grade), PL_GRADE_DECISIVE + 1,
                       name_grade);
  add_stops (pl_form_add_choice (form, _ ("Go on to"), offsetof (SequelValues, next)), campaign,
             values, sequel->next);
  for (int side = 0; side < PL_N_SIDES; side++)
    add_grants (form, campaign, values, side);

  pl_amendment_ask (
      widget, heading,
      battle != NULL && battle->accepted
          ? _ ("This battle has been fought, so new grants count only if you correct it.")
          : _ (
              "Points buy replacements. A unit that a result grants stays out of the campaign until then."),
      form, _ ("_Apply"), set_sequel);
}

typedef struct
{
  char *title;
  char *text;
  const char *id;
  PlId sides[PL_N_SIDES];
  PlId last_sides[PL_N_SIDES];
  gboolean is_on;
  PlForm *form;
} Values;

static void
free_values (gpointer data)
{
  Values *values = data;

  g_free (values->title);
  g_free (values->text);
  g_free (values);
}

/* A side that is chosen for both parts gives up the other. */
static void
keep_sides_apart (gpointer data, gsize member)
{
  Values *values = data;
  int other = member == offsetof (Values, sides);

  if (values->sides[0] == values->sides[1] && values->last_sides[1] != 0)
    values->sides[other] = values->last_sides[!other];
  memcpy (values->last_sides, values->sides, sizeof values->sides);
  pl_form_update (values->form, NULL);
}

static PlForm *
titled_form_new (Values values)
{
  PlForm *form =
      pl_form_new_owning (g_memdup2 (&values, sizeof values), free_values, keep_sides_apart);

  ((Values *) pl_form_get_values (form))->form = form;
  pl_form_add_text (form, _ ("Title"), offsetof (Values, title));

  return form;
}

/* @nobody, which may be NULL, names the choice of no side. */
static void
add_sides (PlForm *form, const PlRoster *roster, const char *title, int index, const char *nobody)
{
  AdwActionRow *row =
      pl_form_add_choice (form, title, offsetof (Values, sides) + (gsize) index * sizeof (PlId));

  pl_choice_row_begin (row);
  if (nobody != NULL)
    pl_choice_row_add (row, nobody, NULL);
  for (guint i = 0; i < roster->sides->len; i++)
    {
      const PlSide *side = g_ptr_array_index (roster->sides, i);

      pl_choice_row_add (row, side->name, GINT_TO_POINTER (side->id));
    }
  pl_choice_row_end (row);
}

static PlCampaign *
set_finale (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Values *values = data;
  PlCampaign *copy =
      values->id != NULL ? pl_campaign_copy (campaign) : pl_programme_add_finale (campaign, "");
  PlCourse *course = pl_campaign_edit_course (copy);
  PlFinale *finale = values->id != NULL ? pl_course_find_finale (course, values->id)
                                        : pl_course_finale (course, course->finales->len - 1);

  g_free (finale->title);
  g_free (finale->text);
  *finale =
      (PlFinale){ finale->id, g_strdup (values->title), g_strdup (values->text), values->sides[0] };

  return copy;
}

void
pl_course_ask_finale (GtkWidget *widget, const char *id)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const PlFinale *finale = pl_course_find_finale (campaign->course, id);
  PlForm *form =
      titled_form_new (finale != NULL ? (Values){ g_strdup (finale->title),
                                                  g_strdup (finale->text),
                                                  finale->id,
                                                  { finale->winner } }
                                      : (Values){ g_strdup (_ ("The End")), g_strdup ("") });

  add_sides (form, campaign->roster, _ ("Winner"), 0, _ ("The highest score"));
  pl_form_add_prose (form, _ ("How it ends"), offsetof (Values, text));
  pl_amendment_ask (widget, finale != NULL ? _ ("Edit Ending") : _ ("Add an Ending"), NULL, form,
                    finale != NULL ? _ ("_Apply") : _ ("_Add"), set_finale);
}

/* Its forces come in the order of the roster, as those of the other battles do. */
static PlCampaign *
add_battle (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Values *values = data;
  const PlId sides[PL_N_SIDES] = { MIN (values->sides[0], values->sides[1]),
                                   MAX (values->sides[0], values->sides[1]) };
  const PlRecipe recipe = { PL_CLIMATE_CENTRAL_EUROPE, PL_USUAL_DENSITY, g_random_int () };

  if (campaign->roster->sides->len < PL_N_SIDES)
    return pl_programme_add (campaign, values->title);

  return pl_founding_add_battle (campaign, values->title, sides, values->sides[0] == sides[1],
                                 values->is_on ? &recipe : NULL);
}

static PlCampaign *
add_past_battle (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  PlCampaign *copy = add_battle (campaign, data, error);

  copy->focus = g_intern_string (pl_campaign_scenario (copy, copy->scenarios->len - 1)->id);

  return copy;
}

AdwMessageDialog *
pl_course_ask_battle (GtkWidget *widget, gboolean is_past)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const GPtrArray *sides = campaign->roster->sides;
  PlForm *form = titled_form_new ((Values){
      g_strdup_printf (_ ("Battle %u"), campaign->scenarios->len + 1), .is_on = !is_past });
  Values *values = pl_form_get_values (form);

  for (int i = 0; sides->len >= PL_N_SIDES && i < PL_N_SIDES; i++)
    {
      values->sides[i] = values->last_sides[i] =
          ((const PlSide *) g_ptr_array_index (sides, pl_enemy_of (i)))->id;
      add_sides (form, campaign->roster, i == 0 ? _ ("Attacker") : _ ("Defender"), i, NULL);
    }
  if (!is_past && sides->len >= PL_N_SIDES)
    pl_form_add_switch (form, _ ("Generate a table and objectives"), offsetof (Values, is_on));

  return pl_amendment_ask (
      widget, is_past ? _ ("Enter a Past Battle") : _ ("Add a Battle"),
      is_past ? _ (
          "Next you say which units were there, and then what became of each stand. Enter earlier battles first: they count in the order in which they are entered.")
              : _ ("It can be fought at any time, until a result leads to it."),
      form, _ ("_Add"), is_past ? add_past_battle : add_battle);
}

static PlCampaign *
set_heading (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Values *values = data;
  PlCampaign *copy = pl_campaign_copy (campaign);

  pl_campaign_set_title (copy, values->title);
  pl_campaign_set_summary (copy, values->text);
  pl_campaign_edit_course (copy)->is_open_ended = values->is_on;

  return copy;
}

void
pl_course_ask_heading (GtkWidget *widget)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  PlForm *form =
      titled_form_new ((Values){ g_strdup (campaign->title), g_strdup (campaign->summary),
                                 .is_on = campaign->course->is_open_ended });

  pl_form_add_prose (form, _ ("Summary"), offsetof (Values, text));
  pl_row_set_subtitle (
      ADW_ACTION_ROW (pl_form_add_switch (form, _ ("Open-ended"), offsetof (Values, is_on))),
      _ ("It does not end when it runs out of battles"));
  pl_amendment_ask (widget, _ ("Title and Summary"), NULL, form, _ ("_Apply"), set_heading);
}
