/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-loan.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"

PlCampaign *
pl_loan_export (PlCampaign *home, int ticket)
{
  PlBattle *battle = pl_campaign_edit_battle (home);
  PlCampaign *loan;

  battle->custody = PL_CUSTODY_AWAY;
  battle->ticket = ticket;
  home->focus = g_intern_string (battle->setting.scenario->id);

  loan = pl_campaign_copy (home);
  for (guint i = 0; i < loan->battles->len; i++)
    {
      PlBattle *copy = pl_campaign_edit_this_battle (loan, pl_campaign_battle (loan, i));

      if (copy->number == battle->number)
        {
          copy->custody = PL_CUSTODY_BORROWED;
        }
      else
        {
          copy->custody = copy->accepted ? PL_CUSTODY_HOME : PL_CUSTODY_AWAY;
          copy->ticket = 0;
        }
    }

  return loan;
}

void
pl_loan_recall (PlCampaign *home)
{
  PlBattle *battle = pl_campaign_edit_battle (home);

  battle->custody = PL_CUSTODY_HOME;
  battle->ticket = 0;
}

const PlBattle *
pl_loan_find_borrowed (const PlCampaign *loan)
{
  for (guint i = 0; i < loan->battles->len; i++)
    if (pl_campaign_battle (loan, i)->custody == PL_CUSTODY_BORROWED)
      return pl_campaign_battle (loan, i);

  return NULL;
}

/* Records name stands, objectives and terrain by their places in these lists. */
static gboolean
is_same_battle (const PlBattle *own, const PlBattle *borrowed)
{
  if (own == NULL || own->ticket != borrowed->ticket || own->seed != borrowed->seed
      || own->opening->n_stands != borrowed->opening->n_stands
      || own->setting.scenario->objectives->len != borrowed->setting.scenario->objectives->len)
    return FALSE;

  for (int i = 0; i < own->opening->n_stands; i++)
    if (own->opening->stands[i].id != borrowed->opening->stands[i].id)
      return FALSE;

  return TRUE;
}

static const PlTerrain *
find_foreign_terrain (const PlTables *own, const PlTables *borrowed)
{
  for (guint i = 0; i < borrowed->terrain->len; i++)
    if (pl_tables_find_terrain (own, pl_tables_terrain (borrowed, (int) i)->id) != (int) i)
      return pl_tables_terrain (borrowed, (int) i);

  return NULL;
}

/* Returns NULL if there is no objection. */
static char *
find_objection (const PlCampaign *home, const PlCampaign *loan, const PlBattle *borrowed)
{
  const char *title = borrowed->setting.scenario->title;
  const PlBattle *own = pl_campaign_find_battle (home, borrowed->setting.scenario->id);
  const PlTerrain *terrain = find_foreign_terrain (home->tables, loan->tables);

  if (!g_str_equal (home->rules, loan->rules) || !is_same_battle (own, borrowed)
      || own->custody == PL_CUSTODY_BORROWED)
    return g_strdup_printf (
        _ ("This campaign is not waiting for that copy of “%s”. It came from another campaign, or the battle was taken back after it was exported."),
        title);
  if (own->custody != PL_CUSTODY_AWAY)
    return g_strdup_printf (_ ("The result of “%s” has already been merged."), title);
  if (!pl_state_is_over (borrowed->state))
    return g_strdup_printf (_ ("“%s” has not ended in that file. Finish it there first."), title);
  if (terrain != NULL)
    return g_strdup_printf (
        _ ("That file has gained the terrain “%s”. Add it to this campaign’s terrain first."),
        terrain->name);

  return NULL;
}

PlCampaign *
pl_loan_merge (const PlCampaign *home, const PlCampaign *loan, GError **error)
{
  const PlBattle *borrowed = pl_loan_find_borrowed (loan);
  g_autofree char *objection = borrowed != NULL
                                   ? find_objection (home, loan, borrowed)
                                   : g_strdup (_ ("That file is not an exported battle."));
  PlCampaign *merged;
  PlBattle *battle;

  if (borrowed == NULL || objection != NULL)
    {
      g_set_error_literal (error, PL_ERROR, PL_ERROR_REFUSED, objection);
      return NULL;
    }

  merged = pl_campaign_copy (home);
  merged->focus = g_intern_string (borrowed->setting.scenario->id);
  battle = pl_campaign_edit_battle (merged);
  battle->custody = PL_CUSTODY_RETURNED;

  g_ptr_array_set_size (battle->records, 0);
  pl_state_unref (battle->state);
  battle->state = pl_state_copy (battle->opening);
  for (guint i = 0; i < borrowed->records->len; i++)
    pl_battle_append (battle, g_atomic_rc_box_acquire (g_ptr_array_index (borrowed->records, i)));
  g_array_set_size (battle->claims, 0);
  g_array_append_vals (battle->claims, borrowed->claims->data, borrowed->claims->len);

  return merged;
}
