/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-salvo.h"

#include "rules/fft2/pl-bombardment.h"

#define LIGHT_MORTAR_CALIBRE 90

/* For a user's own launcher that gives no number. */
#define USUAL_ROCKETS 24

PlWeight
pl_salvo_weigh_stands (const PlTables *tables, int n_stands, int calibre)
{
  const PlCell *index = pl_fire_tables_index (&tables->fire, n_stands, calibre);

  return (PlWeight){ n_stands, calibre, index->value,
                     pl_fire_tables_radius (&tables->fire, n_stands), index->origin };
}

PlWeight
pl_salvo_weigh (const PlFireControl *control, const GArray *guns)
{
  const PlTables *tables = control->view->setting->tables;
  int n_rockets[PL_ROCKETS_HEAVY + 1] = { 0 };
  int calibre = PL_MAX_CALIBRE;
  int n_stands = 0;
  PlWeight weight;

  for (guint i = 0; i < guns->len; i++)
    {
      int gun = g_array_index (guns, int, i);
      const PlStandType *type = pl_view_type (control->view, pl_view_stand (control->view, gun));
      int own = pl_fire_control_allocate (control, gun).calibre;

      calibre = MIN (calibre, own);
      if (type->traits & PL_TRAIT_ROCKETS)
        n_rockets[own >= PL_HEAVY_CALIBRE] += type->rockets > 0 ? type->rockets : USUAL_ROCKETS;
      else
        n_stands++;
    }

  n_stands +=
      pl_fire_tables_weigh_rockets (&tables->fire, n_rockets[PL_ROCKETS_LIGHT], PL_LEAST_CALIBRE)
      + pl_fire_tables_weigh_rockets (&tables->fire, n_rockets[PL_ROCKETS_HEAVY], PL_HEAVY_CALIBRE);
  weight = pl_salvo_weigh_stands (tables, n_stands, calibre);

  for (int figure = PL_ROCKETS_LIGHT; figure <= PL_ROCKETS_HEAVY; figure++)
    if (n_rockets[figure] > 0)
      weight.origin = MAX (weight.origin, tables->fire.cells[PL_CHART_ROCKETS][figure][0].origin);

  return weight;
}

static gboolean
is_slow_to_move (const PlFireControl *control, int gun)
{
  const PlStandType *type = pl_view_type (control->view, pl_view_stand (control->view, gun));

  return type->kind != PL_KIND_VEHICLE
         && !((type->traits & PL_TRAIT_MORTAR)
              && pl_fire_control_allocate (control, gun).calibre <= LIGHT_MORTAR_CALIBRE);
}

static void
add_counter_battery (const PlFireControl *control, const GArray *guns, PlWorking *needs)
{
  const PlFireTables *tables = &control->view->setting->tables->fire;
  const PlStandState *first = pl_view_stand (control->view, g_array_index (guns, int, 0));
  const PlCell *factor = &tables->cells[PL_CHART_ROCKETS][PL_ROCKETS_COUNTER_BATTERY][0];
  int penalty = G_MAXINT;

  for (guint i = 0; i < guns->len; i++)
    penalty = MIN (penalty, pl_fire_tables_modifier (
                                tables, is_slow_to_move (control, g_array_index (guns, int, i))
                                            ? PL_CALL_MODIFIER_HUNTED_TOWED
                                            : PL_CALL_MODIFIER_HUNTED_MOBILE));

  pl_working_modify (needs, PL_FFT2_REASON_HUNTED, penalty * first->markers[PL_FFT2_MARKER_HUNTED]);
  pl_working_modify (needs, PL_FFT2_REASON_HUNTED_BY_ROCKETS,
                     penalty * first->markers[PL_FFT2_MARKER_HUNTED_BY_ROCKETS] * factor->value);
}

PlRoll
pl_salvo_roll (const PlFireControl *control,
               const GArray *guns,
               int caller,
               PlCallSize size,
               gboolean is_registered)
{
  const PlFireTables *tables = &control->view->setting->tables->fire;
  const PlCell *cell = pl_fire_control_cell (control, size);
  PlQuality quality = pl_view_stand (control->view, caller)->quality;
  PlRoll roll = pl_fft2_single_roll (
      PL_FFT2_ROLL_CALL, control->side, PL_NONE,
      pl_working_start (PL_FFT2_REASON_CALL + (int) cell->origin, cell->value));
  int lowest_late;

  pl_working_modify (&roll.needs, PL_FFT2_REASON_GREEN + (int) quality,
                     pl_fire_tables_modifier (tables, PL_CALL_MODIFIER_GREEN + quality));
  if (is_registered)
    pl_working_modify (&roll.needs, PL_FFT2_REASON_REGISTERED,
                       pl_fire_tables_modifier (tables, PL_CALL_MODIFIER_REGISTERED));
  add_counter_battery (control, guns, &roll.needs);

  lowest_late = cell->floor == PL_NO_FLOOR ? 1 : roll.needs.total - (cell->value - cell->floor - 1);
  roll.reading = PL_READING_GRADE;
  roll.needs.total = CLAMP (roll.needs.total, 1, PL_D6 + 1);
  roll.margin = roll.needs.total - CLAMP (lowest_late, 1, roll.needs.total);

  return roll;
}

gboolean
pl_salvo_can_join (const PlView *view, int gun)
{
  const PlStandState *stand = pl_view_stand (view, gun);

  return pl_stand_is_in_play (stand)
         && (stand->post == PL_POST_TABLE || stand->post == PL_POST_OFF_BOARD)
         && !pl_fft2_has (stand, PL_FFT2_MARKER_NEUTRALIZED)
         && !pl_fft2_has (stand, PL_FFT2_MARKER_STRATEGIC)
         && !pl_fft2_has (stand, PL_FFT2_MARKER_SWIMMING)
         && pl_bombardment_check_setting_up (view, gun) == PL_REFUSAL_NONE;
}

void
pl_salvo_assess_threat (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);
  PlFireControl own = pl_fire_control_make (view, side);
  PlFireControl enemy = pl_fire_control_make (view, pl_enemy_of (side));
  g_autoptr (GHashTable) battalions = g_hash_table_new (NULL, NULL);
  int n_guns = 0;
  int n_rockets = 0;

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fire_control_has_gun (&enemy, i) && pl_salvo_can_join (view, i)
        && pl_fire_control_allocate (&enemy, i).task == PL_TASK_COUNTER_BATTERY
        && g_hash_table_add (battalions, GINT_TO_POINTER (pl_view_stand (view, i)->battalion)))
      *(pl_view_traits (view, i) & PL_TRAIT_ROCKETS ? &n_rockets : &n_guns) += 1;

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fire_control_has_gun (&own, i))
      {
        pl_run_mark (run, i, PL_FFT2_MARKER_HUNTED, n_guns);
        pl_run_mark (run, i, PL_FFT2_MARKER_HUNTED_BY_ROCKETS, n_rockets);
      }
}
