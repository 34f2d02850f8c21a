/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What kills what: the rolls that a force's weapons need against the enemy that it knows of. */

#include "narrate/pack/pl-fft2-sheets.h"

#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-duel.h"
#include "rules/fft2/pl-volley.h"
#include <glib/gi18n.h>

/* Beyond this many kinds of armour, the table is printed again for the rest. */
#define MOST_TARGETS 7

/* Enemy types that a shot cannot tell apart. */
typedef struct
{
  int type;
  GString *names;
} Target;

static void
clear_target (gpointer data)
{
  g_string_free (((Target *) data)->names, TRUE);
}

static GArray *
list_targets (const PlDossier *dossier)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));

  g_array_set_clear_func (targets, clear_target);

  for (guint i = 0; i < dossier->enemy_types->len; i++)
    {
      const PlStandType *type = pl_dossier_type (dossier, dossier->enemy_types, i);
      Target *like = NULL;

      for (guint j = 0; j < targets->len; j++)
        if (g_strcmp0 (pl_catalogue_get (dossier->setting.catalogue,
                                         g_array_index (targets, Target, j).type)
                           ->cells[PL_COLUMN_ARMOUR],
                       type->cells[PL_COLUMN_ARMOUR])
            == 0)
          like = &g_array_index (targets, Target, j);

      if (type->kind == PL_KIND_VEHICLE && like != NULL)
        g_string_append_printf (like->names, ", %s", type->name);
      else if (type->kind == PL_KIND_VEHICLE)
        g_array_append_vals (
            targets,
            &(Target){ g_array_index (dossier->enemy_types, int, i), g_string_new (type->name) },
            1);
    }

  return targets;
}

/* Each type at each quality that it is fielded in, as an array of PlDuellist. */
static GArray *
list_firers (const PlDossier *dossier)
{
  g_autoptr (GArray) types = pl_dossier_list_types (dossier);
  GArray *firers = g_array_new (FALSE, FALSE, sizeof (PlDuellist));

  for (guint i = 0; i < types->len; i++)
    {
      int type = g_array_index (types, int, i);
      gulong qualities = 0;

      for (int j = 0; j < dossier->state->n_stands; j++)
        if (dossier->state->stands[j].type == type && pl_dossier_commands (dossier, j))
          qualities |= 1u << dossier->state->stands[j].quality;

      for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
        if (qualities >> quality & 1)
          g_array_append_vals (firers, &(PlDuellist){ type, quality }, 1);
    }

  return firers;
}

/* Takes a text for each band, and gives only one if they are the same. */
static char *
join_bands (char *parts[PL_MAX_BANDS])
{
  char *text = g_str_equal (parts[0], parts[1]) && g_str_equal (parts[1], parts[2])
                   ? g_strdup (parts[0])
                   : g_strjoin ("/", parts[0], parts[1], parts[2], NULL);

  for (int band = 0; band < PL_MAX_BANDS; band++)
    g_free (parts[band]);

  return text;
}

static char *
describe_penetration (const PlRoll *roll)
{
  int checks_on = roll->needs.total - roll->margin;

  if (roll->dice.total == 0 || checks_on > PL_D6)
    return g_strdup ("–");
  if (roll->needs.total > PL_D6)
    return g_strdup_printf ("(%d)", checks_on);

  return g_strdup_printf (roll->needs.total < PL_D6 ? "%d*" : "%d", roll->dice.total);
}

static char *
describe_bands (const PlDuel *duel, const PlSetting *setting, gboolean is_to_hit)
{
  char *parts[PL_MAX_BANDS];

  for (int band = 0; band < PL_MAX_BANDS; band++)
    {
      PlDuelRolls rolls = pl_duel_list_rolls (duel, setting, (PlFft2Fact) band);

      parts[band] = is_to_hit ? pl_fft2_sheets_face (rolls.hit.needs.total)
                              : describe_penetration (&rolls.penetration);
    }

  return join_bands (parts);
}

/* Adds the first four cells of a row. Returns FALSE, having added none, if there is no such weapon.
 */
static gboolean
start_row (PlReport *report, const PlSetting *setting, const PlDuel *duel)
{
  const PlStandType *type = pl_catalogue_get (setting->catalogue, duel->firer.type);
  const PlWeapon *rating = pl_weapon_of (type, duel->weapon);
  char *reaches[PL_MAX_BANDS];

  if (rating == NULL)
    return FALSE;

  for (int band = 0; band < PL_MAX_BANDS; band++)
    reaches[band] =
        rating->min_range > 0
            ? g_strdup_printf ("%g–%g", (double) rating->min_range / PL_INCH,
                               (double) pl_weapon_reach (rating, (PlFft2Fact) band) / PL_INCH)
            : g_strdup_printf ("%g",
                               (double) pl_weapon_reach (rating, (PlFft2Fact) band) / PL_INCH);

  pl_report_add_cell (
      report, g_strdup_printf ("%s\n%s · %s", type->name,
                               pl_phrase_label (&pl_fft2, PL_TOPIC_WEAPON, (int) duel->weapon),
                               pl_words_quality (&pl_fft2, duel->firer.quality)));
  pl_report_add_cell (report, join_bands (reaches));
  pl_report_add_figure (report,
                        pl_duel_list_rolls (duel, setting, PL_FFT2_FACT_EFFECTIVE).hit.dice.total);
  pl_report_add_cell (report, describe_bands (duel, setting, TRUE));
  return TRUE;
}

static void
add_penetration (PlReport *report, const PlSetting *setting, PlDuel duel, int target)
{
  g_autofree char *front = NULL;
  g_autofree char *flank = NULL;

  duel.target.type = target;
  front = describe_bands (&duel, setting, FALSE);
  duel.flank = TRUE;
  flank = describe_bands (&duel, setting, FALSE);
  pl_report_add_cell (report, g_strjoin ("\n", front, flank, NULL));
}

static void
add_anti_vehicle (PlReport *report,
                  const PlDossier *dossier,
                  const GArray *firers,
                  const Target *targets,
                  guint n_targets)
{
  const char *headings[4 + MOST_TARGETS] = { _ ("Firer"), _ ("Range"), _ ("Dice"), _ ("To hit") };
  g_autofree char *columns = g_strnfill (4 + n_targets, 'c');

  columns[0] = 'l';
  for (guint i = 0; i < n_targets; i++)
    headings[4 + i] = targets[i].names->str;
  pl_report_add_table (report, columns, headings);

  for (guint i = 0; i < firers->len; i++)
    for (PlFft2Weapon weapon = 0; weapon <= PL_FFT2_WEAPON_MISSILE; weapon++)
      {
        PlDuel duel = { g_array_index (firers, PlDuellist, i),
                        g_array_index (firers, PlDuellist, i), weapon };

        if (!start_row (report, &dossier->setting, &duel))
          continue;

        for (guint j = 0; j < n_targets; j++)
          add_penetration (report, &dossier->setting, duel, targets[j].type);
      }

  pl_report_drop_empty_table (report);
}

/* The first ground that gives @cover and nothing more, or PL_NONE. */
static int
find_cover (const PlTables *tables, PlCover cover)
{
  for (int i = 0; i < (int) tables->terrain->len; i++)
    if (pl_tables_terrain (tables, i)->cover == cover && pl_tables_terrain (tables, i)->works == 0)
      return i;

  return PL_NONE;
}

static void
add_anti_infantry (PlReport *report, const PlDossier *dossier, const GArray *firers)
{
  pl_sheets_add_heading (report, _ ("Against Infantry and Soft Targets"));
  pl_report_add_table (report, "lcccccc",
                       (const char *[]){ _ ("Firer"), _ ("Range"), _ ("Dice"), _ ("In the open"),
                                         _ ("Moving in the open"), _ ("Light cover"),
                                         _ ("Heavy cover") });

  for (guint i = 0; i < firers->len; i++)
    for (PlFft2Weapon weapon = PL_FFT2_WEAPON_SMALL_ARMS; weapon < PL_FFT2_N_WEAPONS; weapon++)
      {
        PlDuel duel = { g_array_index (firers, PlDuellist, i),
                        g_array_index (firers, PlDuellist, i), weapon };

        if (!start_row (report, &dossier->setting, &duel))
          continue;

        for (PlCover cover = PL_COVER_NONE; cover <= PL_COVER_HEAVY; cover++)
          {
            duel.cover = find_cover (dossier->setting.tables, cover);
            duel.target_moved = cover == PL_COVER_NONE;
            pl_report_add_cell (report, duel.cover != PL_NONE
                                            ? describe_bands (&duel, &dossier->setting, TRUE)
                                            : g_strdup (""));
          }
      }

  pl_report_drop_empty_table (report);
}

void
pl_fft2_sheets_add_kills (PlReport *report, const PlDossier *dossier)
{
  g_autoptr (GArray) targets = list_targets (dossier);
  g_autoptr (GArray) firers = list_firers (dossier);
  gboolean is_reactive = FALSE;

  pl_sheets_add_note (
      report,
      _ ("For a firer that has not moved. Three figures are for short, effective and long range."));

  if (targets->len == 0)
    pl_sheets_add_note (report, _ ("No enemy vehicles are known."));
  else
    pl_sheets_add_note (
        report,
        _ ("Under each enemy are the dice for a hit on its front, and below those on its flank. A 6 destroys it, and a 4 or 5 forces a check. A face in brackets is one die, which can only force a check."));

  for (guint first = 0; first == 0 || first < targets->len; first += MOST_TARGETS)
    add_anti_vehicle (report, dossier, firers,
                      targets->len > 0 ? &g_array_index (targets, Target, first) : NULL,
                      MIN (targets->len - first, MOST_TARGETS));

  for (guint i = 0; i < dossier->enemy_types->len; i++)
    is_reactive |= pl_dossier_type (dossier, dossier->enemy_types, i)->front.reactive;

  if (is_reactive)
    pl_sheets_add_note (
        report,
        _ ("Reactive armour first has its chance to halve a missile or an h-class round (§13.8)."));
  if (pl_scenario_has_option (dossier->setting.scenario, PL_FFT2_OPTION_SIX_DICE))
    pl_sheets_add_note (report, _ ("* A 5 destroys it too."));

  add_anti_infantry (report, dossier, firers);
}
