/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-players.h"

#include "base/pl-text.h"

char *
pl_players_list (const PlSide *side)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < side->players->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "",
                            (const char *) g_ptr_array_index (side->players, i));

  return g_string_free (text, FALSE);
}

static gboolean
has_name (GPtrArray *names, const char *name)
{
  return g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL);
}

/* The one name of @names that @others lacks, or NULL if there is not exactly one. */
static const char *
find_odd_one (const GPtrArray *names, GPtrArray *others)
{
  const char *odd = NULL;
  int count = 0;

  for (guint i = 0; i < names->len; i++)
    if (!has_name (others, g_ptr_array_index (names, i)) && count++ == 0)
      odd = g_ptr_array_index (names, i);

  return count == 1 ? odd : NULL;
}

static void
respell (PlCampaign *campaign, const PlSide *side, const char *old, const char *name)
{
  g_autoptr (PlLedger) ledger = campaign->ledger;

  for (guint i = 0; i < side->units->len; i++)
    if (g_strcmp0 (((const PlUnit *) g_ptr_array_index (side->units, i))->player, old) == 0)
      pl_unit_set_player (g_ptr_array_index (side->units, i), name);

  campaign->ledger = pl_ledger_new ();
  for (guint i = 0; i < ledger->entries->len; i++)
    {
      PlEntry entry = *pl_ledger_entry (ledger, i);

      if (entry.kind == PL_ENTRY_SERVICE && g_strcmp0 (entry.note, old) == 0
          && pl_roster_find_stand (campaign->roster, entry.subject)->unit->side == side)
        entry.note = name;
      pl_ledger_append (campaign->ledger, &entry);
    }
}

void
pl_players_set (PlRosterEdit *edit, PlSide *side, const char *typed)
{
  g_autoptr (GPtrArray) old = side->players;
  g_auto (GStrv) names = g_strsplit_set (typed, ",;", -1);
  const char *gone;
  const char *come;

  side->players = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *name = pl_text_tidy (names[i]);

      if (*name != '\0')
        pl_side_add_player (side, name);
    }

  gone = find_odd_one (old, side->players);
  come = find_odd_one (side->players, old);
  if (gone != NULL && come != NULL)
    respell (edit->campaign, side, gone, come);

  for (guint i = 0; i < side->units->len; i++)
    {
      PlUnit *unit = g_ptr_array_index (side->units, i);

      if (unit->player != NULL && !has_name (side->players, unit->player))
        pl_unit_set_player (unit, NULL);
    }
}

void
pl_players_share_units (PlSide *side)
{
  for (guint i = 0; side->players->len > 0 && i < side->units->len; i++)
    if (((const PlUnit *) g_ptr_array_index (side->units, i))->player == NULL)
      pl_unit_set_player (g_ptr_array_index (side->units, i),
                          g_ptr_array_index (side->players, i % side->players->len));
}
