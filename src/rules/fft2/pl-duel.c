/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-duel.h"

#include "rules/fft2/pl-barrage.h"
#include "rules/fft2/pl-odds.h"
#include "rules/fft2/variant/pl-fire-zone.h"
#include "rules/pl-play.h"

#include "rules/fft2/pl-anti-infantry.h"
#include "rules/fft2/pl-anti-vehicle.h"
#include "rules/fft2/pl-eligibility.h"

static PlStandState
make_stand (const PlDuellist *duellist, const PlCatalogue *catalogue, int side)
{
  PlStandState stand = { .id = side + 1,
                         .unit = side + 1,
                         .side = side,
                         .type = duellist->type,
                         .quality = duellist->quality };
  gboolean is_infantry = pl_catalogue_get (catalogue, duellist->type)->kind == PL_KIND_INFANTRY;

  stand.markers[is_infantry ? PL_FFT2_MARKER_PINNED : PL_FFT2_MARKER_SUPPRESSED] = duellist->pinned;

  return stand;
}

PlBattle *
pl_duel_stage (const PlDuel *self, PlTables *tables, PlCatalogue *catalogue)
{
  g_autoptr (PlScenario) scenario = pl_scenario_new ();
  PlSetting setting = { tables, catalogue, scenario };
  PlStandState stands[] = { make_stand (&self->firer, catalogue, PL_DUEL_FIRER),
                            make_stand (&self->target, catalogue, PL_DUEL_TARGET) };
  PlState *opening;

  scenario->turns = 1;
  scenario->attacker = PL_DUEL_FIRER;
  pl_scenario_set_option (scenario, PL_FFT2_OPTION_ARTILLERY_VARIANT, self->uses_variant);
  opening = pl_state_new (scenario, PL_MODE_TABLE, stands, G_N_ELEMENTS (stands));
  opening->now.phase = PL_FFT2_PHASE_FIRE;

  return pl_battle_new (&setting, opening, 0);
}

int
pl_duel_aim_weapon (const PlDuel *self, const PlBattle *battle, PlFft2Weapon weapon, PlOrder *order)
{
  const PlWeapon *rating =
      pl_weapon_of (pl_catalogue_get (battle->setting.catalogue, self->firer.type), weapon);
  PlFft2Fact band;
  int out_of_range;
  int refusal;

  if (rating == NULL)
    return PL_FFT2_REFUSAL_NO_WEAPON;

  out_of_range = pl_weapon_band (rating, self->range, &band);

  *order = pl_order_make (PL_FFT2_ORDER_FIRE, PL_DUEL_FIRER);
  pl_order_add_actor (order, PL_DUEL_FIRER);
  order->target = PL_DUEL_TARGET;
  order->facts[PL_FFT2_FIELD_WEAPON] = (int) weapon;
  order->facts[PL_FFT2_FIELD_RANGE] = (int) band;
  order->facts[PL_FFT2_FIELD_ASPECT] = self->flank ? PL_FFT2_FACT_FLANK : PL_FFT2_FACT_FRONT;
  order->facts[PL_FFT2_FIELD_COVER] = self->cover;
  order->facts[PL_FFT2_FIELD_TARGET_MOVED] =
      self->target_moved ? PL_FFT2_FACT_MOVED : PL_FFT2_FACT_STILL;
  refusal = pl_play_check (&pl_fft2, battle, order).reason;

  return refusal != PL_REFUSAL_NONE ? refusal : out_of_range;
}

static double
worth (const PlBattle *battle, const PlOrder *order)
{
  PlForecast forecast;

  pl_play_forecast (&pl_fft2, battle, order, &forecast);

  return pl_odds_worth (&forecast.odds);
}

int
pl_duel_aim (const PlDuel *self, const PlBattle *battle, PlOrder *order)
{
  const PlStandType *type = pl_catalogue_get (battle->setting.catalogue, self->firer.type);
  PlFft2Weapon first = self->weapon;
  PlFft2Weapon second =
      first == PL_FFT2_WEAPON_GUN ? PL_FFT2_WEAPON_SECOND_GUN : PL_FFT2_WEAPON_SECOND_SMALL_ARMS;
  gboolean may_choose = first == PL_FFT2_WEAPON_GUN || first == PL_FFT2_WEAPON_SMALL_ARMS;
  PlOrder other;
  int refusal;

  /* Infantry carry their missile as a MAW, and a gun with only an h-class round needs no choice. */
  if (first == PL_FFT2_WEAPON_MISSILE && type->weapons[PL_MOUNT_MAW].generation > 0)
    first = PL_FFT2_WEAPON_MAW;
  if (first == PL_FFT2_WEAPON_GUN_HEAT && type->weapons[PL_MOUNT_GUN].pen == PL_NONE)
    first = PL_FFT2_WEAPON_GUN;

  refusal = pl_duel_aim_weapon (self, battle, first, order);

  if (may_choose && pl_duel_aim_weapon (self, battle, second, &other) == PL_REFUSAL_NONE
      && (refusal != PL_REFUSAL_NONE || worth (battle, &other) > worth (battle, order)))
    {
      *order = other;
      return PL_REFUSAL_NONE;
    }

  return refusal;
}

PlDuelRolls
pl_duel_list_rolls (const PlDuel *self, const PlSetting *setting, PlFft2Fact band)
{
  const PlStandState stands[] = { make_stand (&self->firer, setting->catalogue, PL_DUEL_FIRER),
                                  make_stand (&self->target, setting->catalogue, PL_DUEL_TARGET) };
  g_auto (PlView) view = { setting, pl_state_new (setting->scenario, PL_MODE_TABLE, stands,
                                                  G_N_ELEMENTS (stands)) };
  PlVolley volley = { PL_DUEL_FIRER,
                      PL_DUEL_TARGET,
                      self->weapon,
                      { band, self->flank, self->cover, pl_view_terrain (&view, self->cover)->works,
                        self->target_moved, PL_FFT2_FACT_NO_SMOKE } };

  view.state->now = (PlMoment){ 1, PL_DUEL_FIRER, PL_FFT2_PHASE_FIRE };
  pl_eligibility_count_shots (&view, &volley, PL_NONE);

  if (pl_weapon_is_anti_infantry (self->weapon))
    return (PlDuelRolls){ pl_anti_infantry_hit (&view, &volley) };

  return (PlDuelRolls){ pl_anti_vehicle_hit (&view, &volley),
                        pl_anti_vehicle_penetration (&view, &volley, FALSE, 1) };
}

PlOrder
pl_duel_shell (const PlDuel *self, const PlBattle *battle, int factors, gboolean is_light)
{
  PlOrder order = pl_order_make (PL_FFT2_ORDER_SHELL, PL_DUEL_FIRER);

  pl_order_toggle_covered (&order, PL_DUEL_TARGET);
  order.facts[PL_FFT2_FIELD_FACTORS] = factors;
  order.facts[PL_FFT2_FIELD_CALIBRE] = is_light ? PL_FFT2_FACT_LIGHT : PL_FFT2_FACT_HEAVY;
  order.facts[PL_FFT2_FIELD_SHELTER] =
      pl_barrage_cover_of (pl_tables_terrain (battle->setting.tables, self->cover)) != PL_COVER_NONE
          ? PL_FFT2_FACT_IN_COVER
          : PL_FFT2_FACT_IN_OPEN;

  return order;
}

PlOrder
pl_duel_call (const PlDuel *self, const PlBattle *battle, int n_stands, int calibre)
{
  PlOrder order = pl_order_make (PL_FFT2_ORDER_OTHER_MISSION, PL_DUEL_FIRER);

  pl_order_toggle_covered (&order, PL_DUEL_TARGET);
  order.facts[PL_FFT2_FIELD_STANDS] = n_stands;
  order.facts[PL_FFT2_FIELD_BORE] = PL_FFT2_FACT_BORE_30 + pl_calibre_band (calibre);
  order.facts[PL_FFT2_FIELD_PROTECTION] = (int) pl_fire_zone_protection (
      pl_barrage_cover_of (pl_tables_terrain (battle->setting.tables, self->cover)));

  return order;
}

typedef struct
{
  GBytes *faces;
  gsize used;
} Cup;

static gboolean
pour (const PlQuestion *question, PlAnswer *answer, gpointer data)
{
  Cup *cup = data;
  gsize count = question->roll.dice.total;

  if (cup->used + count > g_bytes_get_size (cup->faces))
    return FALSE;

  answer->kind = PL_ANSWER_FACES;
  answer->faces = g_bytes_new_from_bytes (cup->faces, cup->used, count);
  cup->used += count;

  return TRUE;
}

gsize
pl_duel_fight (PlBattle *battle, const PlOrder *order, GBytes *faces)
{
  PlOrder end_phase = pl_order_make (PL_ORDER_END_PHASE, PL_DUEL_FIRER);
  Cup cup = { faces, 0 };

  pl_play_order (&pl_fft2, battle, order, &(PlLiveSource){ pour, &cup });
  if (pl_battle_question (battle) == NULL)
    pl_play_order (&pl_fft2, battle, &end_phase, &(PlLiveSource){ pour, &cup });

  return cup.used;
}

PlFate
pl_duel_fate (const PlBattle *battle)
{
  const PlStandState *target = &battle->state->stands[PL_DUEL_TARGET];
  const PlRecord *end_phase = pl_battle_record (battle, battle->records->len - 1);

  if (pl_stand_is_lost (target))
    return target->status == PL_STATUS_DESTROYED ? PL_FATE_DESTROYED : PL_FATE_REMOVED;

  if (pl_fft2_has (target, PL_FFT2_MARKER_NEUTRALIZED))
    return PL_FATE_PINNED;

  /* Its marker may be an old one. */
  for (guint i = 0; i < end_phase->events->len; i++)
    if (pl_record_event (end_phase, i)->kind == PL_EVENT_RESULT
        && (pl_record_event (end_phase, i)->result == PL_FFT2_RESULT_PINNED
            || pl_record_event (end_phase, i)->result == PL_FFT2_RESULT_SUPPRESSED))
      return PL_FATE_PINNED;

  return PL_FATE_UNHARMED;
}
