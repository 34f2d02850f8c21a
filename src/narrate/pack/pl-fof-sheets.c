/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pages of a pack for Force on Force. */

#include "narrate/pack/pl-sheets.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firepower.h"

#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-profile-words.h"
#include "narrate/pl-value-words.h"
#include "narrate/pl-words.h"
#include "rules/fof/pl-fof.h"
#include <glib/gi18n.h>

#define N_MISSION_ROWS 12

static const PlPrintedMarker markers[] = {
  { PL_FOF_MARKER_OVERWATCH, 8 },  { PL_FOF_MARKER_DONE, 4 }, { PL_FOF_MARKER_PINNED, 6 },
  { PL_FOF_MARKER_RAPID, 8 },      { PL_FOF_MARKER_DOWN, 4 }, { PL_FOF_MARKER_LIGHT_WOUND, 6 },
  { PL_FOF_MARKER_UNBUTTONED, 1 },
};

static char *
rate (const PlDossier *dossier, int index)
{
  const PlStandState *stand = &dossier->state->stands[index];

  return g_strjoin ("/", pl_profile_words_die ((int) stand->quality),
                    pl_profile_words_die ((int) stand->assignment.attributes.morale), NULL);
}

static char *
list_ammunition (const PlDossier *dossier, int stand)
{
  const PlView view = pl_dossier_view (dossier);
  const PlProfile *profile = pl_fof_profile (&view, stand);
  GString *text = g_string_new (NULL);

  for (const PlArmament *weapon = profile->armaments;
       weapon < profile->armaments + PL_MAX_ARMAMENTS; weapon++)
    if (pl_armament_exists (weapon) && weapon->is_one_shot)
      pl_history_words_join (
          text, g_strdup_printf ("%s " PL_TICK_BOX, weapon->name != NULL ? weapon->name
                                                                         : pl_profile_words_sort (
                                                                             (int) weapon->sort)));

  if (profile->has_smoke)
    pl_history_words_join (text, g_strdup_printf ("%s " PL_TICK_BOX, _ ("Smoke")));

  return g_string_free (text, FALSE);
}

static void
add_types (PlReport *report, const PlDossier *dossier, const GArray *types)
{
  pl_sheets_add_note (report, _ ("Quality is Troop Quality, and then Morale."));
  pl_sheets_add_heading (report, _ ("Units"));
  pl_report_add_table (report, "lcccc",
                       (const char *[]){ _ ("Unit"), _ ("Initiative"), _ ("Confidence"),
                                         _ ("Supply"), _ ("Body armour") });

  for (int i = 0; i < dossier->state->n_stands; i = pl_state_unit_end (dossier->state, i))
    if (pl_dossier_commands (dossier, i))
      {
        const PlAttributes *attributes = &dossier->state->stands[i].assignment.attributes;

        pl_report_add_cell (report, g_strdup (pl_dossier_unit (dossier, i)->name));
        pl_report_add_cell (report, g_strdup (pl_profile_words_die ((int) attributes->initiative)));
        pl_report_add_cell (report,
                            g_strdup (pl_profile_words_confidence ((int) attributes->confidence)));
        pl_report_add_cell (report, g_strdup (pl_profile_words_supply ((int) attributes->supply)));
        pl_report_add_figure (report, attributes->body_armour);
      }

  pl_sheets_add_heading (report, _ ("Data"));
  pl_report_add_table (report, "lll", (const char *[]){ _ ("Type"), _ ("Ratings"), _ ("Source") });

  for (guint i = 0; i < types->len; i++)
    {
      const PlStandType *type = pl_dossier_type (dossier, types, i);

      pl_report_add_cell (report, g_strdup (type->name));
      pl_report_add_cell (report, pl_profile_words_describe (type));
      pl_report_add_cell (report, g_strdup (pl_profile_words_source (type->source)));
    }
}

/* The whole force on the table, with its passengers on foot. After it come an enemy of each known
 * vehicle type and last, if any figure's type is to be had, one man. */
static PlState *
stage (const PlDossier *dossier)
{
  const PlView view = pl_dossier_view (dossier);
  g_autoptr (GArray) stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  PlStandState enemy = { G_MAXINT, G_MAXINT, pl_enemy_of (dossier->side),
                         .quality = PL_QUALITY_AVERAGE };
  int man = PL_NONE;

  for (int i = 0; i < view.state->n_stands; i++)
    {
      PlStandState stand = *pl_view_stand (&view, i);

      stand.carrier = pl_profile_is_crew (pl_fof_profile (&view, i)) ? stand.carrier : 0;
      stand.post = stand.carrier != 0 ? PL_POST_CARRIED : PL_POST_TABLE;
      g_array_append_val (stands, stand);
      man = pl_view_type (&view, &stand)->kind == PL_KIND_INFANTRY ? stand.type : man;
    }

  for (guint i = 0; i <= dossier->enemy_types->len; i++, enemy.unit = --enemy.id)
    {
      gboolean is_last = i == dossier->enemy_types->len;

      enemy.type = is_last ? man : g_array_index (dossier->enemy_types, int, i);
      if (is_last ? man != PL_NONE : pl_view_type (&view, &enemy)->kind == PL_KIND_VEHICLE)
        g_array_append_val (stands, enemy);
      else if (!is_last)
        man = enemy.type;
    }

  return pl_state_new (view.setting->scenario, PL_MODE_TABLE,
                       (PlStandState *) (gpointer) stands->data, (int) stands->len);
}

static char *
describe_fire (const PlView *view, const PlTeam *team, int target, PlLength range)
{
  PlShot shot = { team->lead, target, .range = range, .cover = PL_FOF_COVER_OPEN };
  PlBurst volleys[PL_MAX_VOLLEYS];
  int n_volleys = pl_firepower_choose (view, &shot) ? pl_firepower_list (view, &shot, volleys) : 0;
  GString *text = g_string_new (n_volleys == 0 ? "–" : NULL);

  for (int i = 0; i < n_volleys; i++)
    {
      PlRoll damage = pl_defence_damage_roll (view, &shot, &volleys[i], 1);
      int face = 1;

      g_string_append (text, i > 0 ? "\n" : "");
      g_string_append_printf (text, _ ("%dd%d"), volleys[i].roll.dice.total, volleys[i].roll.sides);

      while (face <= damage.sides
             && pl_defence_read_damage (view, &damage, face) != PL_FOF_RESULT_WRECKED)
        face++;

      if (pl_shot_is_at_armour (view, &shot) && face <= damage.sides)
        g_string_append_printf (text, " (%d+)", face);
    }

  return g_string_free (text, FALSE);
}

static void
add_armour (PlReport *report, const PlView *view, int first)
{
  const char *headings[1 + PL_N_FACES] = { _ ("Type") };

  for (int face = 0; face < PL_N_FACES; face++)
    headings[1 + face] = pl_profile_words_face (face);

  pl_sheets_add_heading (report, _ ("Their Defence"));
  pl_report_add_table (report, "lcccc", headings);

  for (int i = first; i < view->state->n_stands
                      && pl_view_type (view, pl_view_stand (view, i))->kind == PL_KIND_VEHICLE;
       i++)
    {
      pl_report_add_cell (report, g_strdup (pl_view_type (view, pl_view_stand (view, i))->name));

      for (PlFace face = 0; face < PL_N_FACES; face++)
        {
          PlRoll roll = pl_defence_of_vehicle (view, &(PlShot){ .target = i, .face = face }, FALSE);

          pl_report_add_cell (report, g_strdup_printf (_ ("%dd%d"), roll.dice.total, roll.sides));
        }
    }

  pl_report_drop_empty_table (report);
}

static void
add_kills (PlReport *report, const PlDossier *dossier)
{
  g_auto (PlView) view = { &dossier->setting, stage (dossier) };
  g_autoptr (GPtrArray) headings = g_ptr_array_new ();
  g_autofree char *columns = NULL;
  int first = dossier->state->n_stands;

  g_ptr_array_add (headings, _ ("Firer"));
  g_ptr_array_add (headings, _ ("Optimum range"));

  for (int i = first; i < view.state->n_stands; i++)
    {
      const PlStandType *type = pl_view_type (&view, pl_view_stand (&view, i));

      g_ptr_array_add (headings, type->kind == PL_KIND_VEHICLE ? type->name : _ ("Men, within it"));
      if (type->kind != PL_KIND_VEHICLE)
        g_ptr_array_add (headings, _ ("Men, beyond it"));
    }

  columns = g_strnfill (headings->len, 'c');
  columns[0] = 'l';
  pl_report_add (
      report, PL_BLOCK_NOTE,
      g_strdup_printf (
          _ ("The firepower of each unit at full strength, on its first shot. Each die of %d or more hits, unless a defence die that is as high stops it. In brackets is the face of the D10 on which one hit destroys a vehicle."),
          pl_fof_value (&view, PL_VALUE_PASS)));
  pl_report_add_table (report, columns, (const char *const *) headings->pdata);

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (&view, &team);)
    {
      PlLength optimum = pl_shot_optimum_range (&view, &team);

      if (team.lead >= first || !pl_dossier_commands (dossier, team.lead))
        continue;

      pl_report_add_cell (report, g_strdup (pl_team_is_vehicle (&team)
                                                ? pl_dossier_stand (dossier, team.lead)->name
                                                : pl_dossier_unit (dossier, team.lead)->name));
      pl_report_add_cell (report, optimum < PL_MAX_LENGTH
                                      ? pl_words_length_in (view.setting->scenario, optimum)
                                      : g_strdup (C_ ("range", "Any")));

      for (int i = first; i < view.state->n_stands; i++)
        {
          pl_report_add_cell (report, describe_fire (&view, &team, i, PL_INCH));
          if (pl_view_type (&view, pl_view_stand (&view, i))->kind != PL_KIND_VEHICLE)
            pl_report_add_cell (
                report, describe_fire (&view, &team, i, MIN (optimum + PL_INCH, PL_MAX_LENGTH)));
        }
    }

  add_armour (report, &view, first);
}

static gboolean
has_observer (const PlView *view)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fof_profile (view, i)->trade == PL_TRADE_OBSERVER)
      return TRUE;

  return FALSE;
}

static void
add_missions (PlReport *report, const PlDossier *dossier)
{
  const PlView view = pl_dossier_view (dossier);
  g_autofree char *radius =
      pl_words_length_in (view.setting->scenario, pl_fof_inches (&view, PL_VALUE_MORTAR_RADIUS));

  if (!has_observer (&view))
    return;

  pl_report_add (
      report, PL_BLOCK_TEXT,
      g_strdup_printf (
          _ ("An observer who has not moved may call the mortars in place of firing. If he passes a Troop Quality check, they attack every unit within %s with %dd8 (§W13)."),
          radius, pl_fof_value (&view, PL_VALUE_MORTAR_DICE)));
  pl_sheets_add_form (
      report,
      (const char *[]){ _ ("Turn"), _ ("Observer"), _ ("Target"), _ ("Check"), _ ("Result"), NULL },
      N_MISSION_ROWS);
}

static void
add_templates (PlReport *report, const PlDossier *dossier)
{
  const PlView view = pl_dossier_view (dossier);
  PlLength radius = pl_fof_inches (&view, PL_VALUE_MORTAR_RADIUS);
  g_autofree char *length = pl_words_length_in (view.setting->scenario, radius);

  if (!has_observer (&view) || radius == 0)
    return;

  pl_sheets_add_heading (report, _ ("Templates"));
  pl_sheets_add_template (
      report, dossier, (PlExtent){ 2 * radius, 2 * radius }, TRUE,
      g_strdup (pl_phrase_label (&pl_fof, PL_TOPIC_WEAPON, PL_FOF_WEAPON_MORTARS)),
      g_strdup_printf (_ ("Radius %s"), length));
}

static void
add_reference (PlReport *report, const PlDossier *dossier)
{
  const PlCell *values = dossier->setting.tables->values;

  pl_sheets_add_heading (report, C_ ("numbers", "Figures"));
  pl_sheets_add_note (
      report, _ ("* Our working rule, not checked against the book. † Changed in this campaign."));
  pl_report_add_table (report, "lr", (const char *[]){ _ ("Rule"), C_ ("number", "Figure") });

  for (PlValue value = 0; value < PL_N_VALUES; value++)
    {
      if (pl_value_words_heading (value) != NULL)
        pl_report_add_band (report, g_strdup (pl_value_words_heading (value)));

      pl_report_add_cell (report, g_strdup (pl_value_words_name (value)));
      pl_report_add_cell (report, g_strdup_printf ("%s%d%s", values[value].value < 0 ? "−" : "",
                                                   ABS (values[value].value),
                                                   pl_origin_mark (values[value].origin)));
    }
}

const PlSheets pl_fof_sheets = {
  N_ ("An unofficial aid to Force on Force, by Ambush Alley Games. You need the rulebook to play."),
  markers,
  G_N_ELEMENTS (markers),
  rate,
  list_ammunition,
  add_types,
  add_kills,
  add_missions,
  add_templates,
  add_reference,
};
