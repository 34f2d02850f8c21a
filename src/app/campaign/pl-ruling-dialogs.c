/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-ruling-dialogs.h"

#include <glib/gi18n.h>

#include "app/pl-amendment.h"
#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-standing.h"

typedef struct
{
  char *note;
  GPtrArray *stands;
  PlRuling ruling;
  int first_experience;
  PlId side;
  int points;
} Values;

static void
free_values (gpointer data)
{
  Values *values = data;

  g_free (values->note);
  g_clear_pointer (&values->stands, g_ptr_array_unref);
  g_free (values);
}

static PlCampaign *
rule (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Values *values = data;
  PlRuling ruling = values->ruling;

  if (ruling.experience == values->first_experience)
    ruling.experience = PL_NONE;

  return pl_depot_rule (campaign, values->stands, &ruling, values->note);
}

/* @labels end with NULL. */
static void
add_choice (PlForm *form, const char *title, gsize member, const char *const *labels)
{
  AdwActionRow *row = pl_form_add_choice (form, title, member);

  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("No change"), GINT_TO_POINTER (PL_NONE));
  for (int i = 0; labels[i] != NULL; i++)
    pl_choice_row_add (row, labels[i], GINT_TO_POINTER (i));
  pl_choice_row_end (row);
}

void
pl_ruling_ask (GtkWidget *widget, const char *name, GPtrArray *stands)
{
  int experience =
      pl_standing_of (pl_page_find_campaign (widget), g_ptr_array_index (stands, 0)).experience;
  Values values = {
    NULL, g_ptr_array_ref (stands), { PL_NONE, PL_NONE, experience, PL_NONE }, experience
  };
  PlForm *form = pl_form_new_owning (g_memdup2 (&values, sizeof values), free_values, NULL);
  g_autofree char *heading = g_strdup_printf (_ ("Referee’s Ruling on %s"), name);
  const PlRuleSet *rules = pl_rule_set_of (pl_page_find_campaign (widget));
  const char *conditions[PL_CONDITION_AWAITED + 1] = { NULL };
  const char *levels[PL_N_QUALITIES + 1] = { NULL };

  for (PlCondition condition = 0; condition < PL_CONDITION_AWAITED; condition++)
    conditions[condition] = pl_history_words_condition (rules, condition);
  for (PlQuality level = 0; level < PL_N_QUALITIES; level++)
    levels[level] = pl_words_quality (rules, level);

  add_choice (form, _ ("Condition"), offsetof (Values, ruling.condition), conditions);
  add_choice (form, _ ("Quality"), offsetof (Values, ruling.level), levels);
  pl_form_add_int (form, _ ("Experience"), offsetof (Values, ruling.experience), 0,
                   PL_MAX_EXPERIENCE, NULL);
  add_choice (form, pl_phrase_idiom (rules, N_ ("Missiles")), offsetof (Values, ruling.is_short),
              (const char *[]){ _ ("Resupplied"), C_ ("missiles", "Short"), NULL });
  pl_form_add_text (form, _ ("Note for the record"), offsetof (Values, note));
  pl_amendment_ask (widget, heading, NULL, form, _ ("_Apply"), rule);
}

static PlCampaign *
award (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Values *values = data;

  return values->points != 0 ? pl_depot_award (campaign, values->side, values->points, values->note)
                             : pl_campaign_copy (campaign);
}

void
pl_ruling_ask_points (GtkWidget *widget, const PlSide *side)
{
  PlForm *form = pl_form_new_owning (g_memdup2 (&(Values){ .side = side->id }, sizeof (Values)),
                                     free_values, NULL);
  g_autofree char *heading = g_strdup_printf (_ ("Points for %s"), side->name);

  pl_form_add_int (form, _ ("Points"), offsetof (Values, points), -PL_MAX_REPLACEMENT_POINTS,
                   PL_MAX_REPLACEMENT_POINTS, NULL);
  pl_form_set_step (form, offsetof (Values, points), 10);
  pl_form_add_text (form, _ ("Note for the record"), offsetof (Values, note));
  pl_amendment_ask (widget, heading, _ ("A number below zero takes points away."), form,
                    _ ("_Apply"), award);
}
