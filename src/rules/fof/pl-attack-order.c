/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-attack-order.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-assault.h"
#include "rules/fof/pl-chain.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-prospects.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

/* An order as its form has settled it. */
typedef struct
{
  PlTeam firer, target;
  PlShot shot;
  PlPace pace;
  PlFofCover own_cover;
  PlField fields[PL_MAX_FIELDS];
} Attack;

static int
settle (Attack *self, const PlOrder *order, PlFofField field, int usual)
{
  int asked = order->facts[field];
  int value = pl_field_settle (&self->fields[field], asked);

  return value == asked ? value : pl_field_settle (&self->fields[field], usual);
}

static gboolean
settle_switch (Attack *self, const PlOrder *order, PlFofField field, gboolean is_usual)
{
  pl_field_add_options (&self->fields[field], PL_FOF_FACT_HELD, PL_FOF_FACT_USED);

  return settle (self, order, field, is_usual ? PL_FOF_FACT_USED : PL_FOF_FACT_HELD)
         == PL_FOF_FACT_USED;
}

static void
settle_mark (const PlView *view, const PlOrder *order, Attack *self)
{
  pl_firepower_choose (view, &self->shot);

  if (!pl_team_is_vehicle (&self->target))
    return;

  for (PlMark mark = PL_MARK_WHOLE; mark <= PL_MARK_COMMANDER; mark++)
    if (pl_shot_can_mark (view, self->shot.target, mark))
      pl_field_add_option (&self->fields[PL_FOF_FIELD_AIM], PL_FOF_FACT_VEHICLE + (int) mark);

  self->shot.mark =
      (PlMark) (settle (self, order, PL_FOF_FIELD_AIM, PL_FOF_FACT_VEHICLE + (int) self->shot.mark)
                - PL_FOF_FACT_VEHICLE);
}

static void
settle_manner (const PlView *view, const PlOrder *order, Attack *self)
{
  PlField *field = &self->fields[PL_FOF_FIELD_MANNER];
  gboolean are_on_foot =
      pl_team_is_on_foot (view, &self->firer) && pl_team_is_on_foot (view, &self->target);
  gboolean has_dismounted = pl_team_has (view, &self->firer, PL_FOF_MARKER_DISMOUNTED);

  if (self->target.n_standing == 0 && are_on_foot)
    {
      pl_field_add_option (field, PL_FOF_FACT_CAPTURE);
    }
  else
    {
      pl_field_add_option (field, PL_FOF_FACT_FIRE);

      if (!pl_shot_is_at_armour (view, &self->shot) && self->shot.mark != PL_MARK_COMMANDER)
        pl_field_add_option (field, PL_FOF_FACT_SUPPRESS);

      if (are_on_foot)
        pl_field_add_option (field, PL_FOF_FACT_ASSAULT);
    }

  self->shot.manner = (PlManner) (settle (self, order, PL_FOF_FIELD_MANNER,
                                          has_dismounted ? PL_FOF_FACT_SUPPRESS : PL_FOF_FACT_FIRE)
                                  - PL_FOF_FACT_FIRE);
}

static gboolean
has_one_shot (const PlView *view, const Attack *self)
{
  PlShot trial = self->shot;

  trial.uses_one_shot = TRUE;

  for (int i = 0; !pl_team_is_vehicle (&self->firer) && i < self->firer.n_standing; i++)
    if (pl_firepower_spends (view, &trial, self->firer.members[i]))
      return TRUE;

  return FALSE;
}

static void
settle_weapons (const PlView *view, const PlOrder *order, Attack *self)
{
  PlShot *shot = &self->shot;
  PlTeam passengers;

  shot->uses_one_shot =
      has_one_shot (view, self)
      && settle_switch (self, order, PL_FOF_FIELD_ONE_SHOT, pl_shot_is_at_armour (view, shot));
  shot->has_passengers = pl_firepower_find_passengers (view, shot, &passengers)
                         && settle_switch (self, order, PL_FOF_FIELD_PASSENGERS, TRUE);
  pl_firepower_arm (view, shot);

  if (shot->armaments == 0)
    return;

  for (guint set = 1; set <= PL_LAST_ARMAMENT_SET; set++)
    if (pl_firepower_suits (view, shot, set))
      pl_field_add_option (&self->fields[PL_FOF_FIELD_WEAPONS], PL_FOF_FACT_MAIN + (int) set - 1);

  shot->armaments = (guint) (settle (self, order, PL_FOF_FIELD_WEAPONS,
                                     PL_FOF_FACT_MAIN + (int) shot->armaments - 1)
                             - PL_FOF_FACT_MAIN + 1);
}

/* The map states these, and the table asks for them. */
static void
settle_situation (const PlView *view, const PlOrder *order, Attack *self)
{
  gboolean is_measured = pl_view_is_on_map (view);
  PlField *fields = self->fields;
  PlShot *shot = &self->shot;

  if (shot->mark == PL_MARK_WHOLE)
    shot->cover = pl_standpoint_ask_cover (&fields[PL_FOF_FIELD_COVER],
                                           is_measured ? PL_NONE : order->facts[PL_FOF_FIELD_COVER],
                                           &self->target, shot->cover);

  if (pl_shot_is_at_armour (view, shot))
    {
      pl_field_add_options (&fields[PL_FOF_FIELD_FACE], PL_FOF_FACT_FRONT, PL_FOF_FACT_DECK);
      shot->face = (PlFace) (pl_field_settle (&fields[PL_FOF_FIELD_FACE],
                                              is_measured ? PL_FOF_FACT_FRONT + (int) shot->face
                                                          : order->facts[PL_FOF_FIELD_FACE])
                             - PL_FOF_FACT_FRONT);
    }

  if (is_measured)
    {
      pl_field_fix (&fields[PL_FOF_FIELD_COVER]);
      pl_field_fix (&fields[PL_FOF_FIELD_FACE]);
      return;
    }

  pl_shot_list_ranges (view, &self->firer, &self->target, &fields[PL_FOF_FIELD_RANGE]);
  shot->range = pl_field_settle (&fields[PL_FOF_FIELD_RANGE], order->facts[PL_FOF_FIELD_RANGE]);

  if (fields[PL_FOF_FIELD_RANGE].n_options == 1)
    fields[PL_FOF_FIELD_RANGE].n_options = 0;
}

/* On the table a move before firing is part of the same order. */
static void
settle_move (const PlView *view, const PlOrder *order, Attack *self)
{
  if (pl_view_is_on_map (view) || pl_team_is_carried (view, &self->firer))
    return;

  if (pl_activation_check_move (view, &self->firer).reason == PL_REFUSAL_NONE)
    {
      pl_field_add_options (&self->fields[PL_FOF_FIELD_PACE], PL_FOF_FACT_STILL,
                            pl_team_is_vehicle (&self->firer) ? PL_FOF_FACT_RAPID
                                                              : PL_FOF_FACT_TACTICAL);
      self->pace =
          (PlPace) (settle (self, order, PL_FOF_FIELD_PACE, PL_FOF_FACT_STILL) - PL_FOF_FACT_STILL);
    }

  self->own_cover =
      pl_standpoint_ask_cover (&self->fields[PL_FOF_FIELD_POSITION],
                               order->facts[PL_FOF_FIELD_POSITION], &self->firer, self->own_cover);
}

static void
read_order (const PlView *view, const PlOrder *order, Attack *self)
{
  *self = (Attack){ pl_team_of (view, order->actors[0]),
                    .shot = pl_shot_make (view, order->actors[0], order->target) };
  self->target = pl_team_of (view, self->shot.target);
  self->own_cover = pl_standpoint_cover (view, &self->firer, NULL);

  settle_mark (view, order, self);
  settle_manner (view, order, self);

  if (self->shot.manner >= PL_MANNER_ASSAULT)
    return;

  settle_situation (view, order, self);
  settle_weapons (view, order, self);
  settle_move (view, order, self);
}

static PlRefusal
check_assault (const PlView *view, const Attack *self)
{
  const PlTeam *team = &self->firer;
  PlRefusal refusal = pl_activation_check_move (view, team);

  if (refusal.reason != PL_REFUSAL_NONE)
    return refusal;

  if (self->shot.manner == PL_MANNER_ASSAULT
      && pl_activation_best_pace (view, team) != PL_PACE_RAPID)
    return pl_refuse (pl_team_has (view, team, PL_FOF_MARKER_FIRED)
                          ? PL_FOF_REFUSAL_HAS_FIRED
                          : PL_FOF_REFUSAL_JUST_DISMOUNTED,
                      team->lead);

  return pl_refuse (self->shot.range
                            > pl_footwork_speed (view, team, pl_activation_best_pace (view, team))
                        ? PL_FOF_REFUSAL_TOO_FAR
                        : PL_REFUSAL_NONE,
                    team->lead);
}

static PlRefusal
check_fire (const PlView *view, const Attack *self)
{
  const PlTeam *team = &self->firer;
  PlRefusal refusal = pl_activation_check_fire (view, team);

  if (self->target.n_standing == 0)
    return pl_forbid (PL_FOF_REFUSAL_NOBODY_STANDING, self->target.lead);

  if (refusal.reason != PL_REFUSAL_NONE)
    return refusal;

  if (pl_firepower_count (view, &self->shot) == 0)
    return pl_refuse (pl_shot_is_at_armour (view, &self->shot) ? PL_FOF_REFUSAL_CANNOT_HARM
                                                               : PL_FOF_REFUSAL_NO_FIREPOWER,
                      team->lead);

  if (self->shot.manner == PL_MANNER_FIRE && pl_team_has (view, team, PL_FOF_MARKER_DISMOUNTED))
    return pl_refuse (PL_FOF_REFUSAL_JUST_DISMOUNTED, team->lead);

  if (!pl_standpoint_sees (view, team, &self->target))
    return pl_refuse (PL_FOF_REFUSAL_NO_SIGHT, team->lead);

  if (pl_team_marker (view, &self->target, PL_FOF_MARKER_EXCHANGED) == team->home + 1
      && !pl_team_has (view, team, PL_FOF_MARKER_FIRED))
    return pl_refuse (PL_FOF_REFUSAL_EXCHANGED, self->target.lead);

  return PL_ALLOWED;
}

PlRefusal
pl_attack_order_check (const PlView *view, const PlOrder *order)
{
  Attack attack;

  if (!pl_stand_is_present (pl_view_stand (view, order->target)))
    return pl_forbid (PL_FOF_REFUSAL_ABSENT, order->target);

  read_order (view, order, &attack);

  return attack.shot.manner >= PL_MANNER_ASSAULT ? check_assault (view, &attack)
                                                 : check_fire (view, &attack);
}

void
pl_attack_order_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  Attack attack;

  read_order (view, order, &attack);
  memcpy (forecast->fields, attack.fields, sizeof attack.fields);
  forecast->is_blind =
      pl_view_is_on_map (view) && pl_view_has_option (view, PL_OPTION_NO_MEASURING);

  if (forecast->is_blind)
    return;

  if (pl_view_is_on_map (view))
    forecast->range = attack.shot.range;

  if (attack.shot.manner == PL_MANNER_ASSAULT)
    pl_assault_foresee (view, &attack.firer, &attack.target, forecast);
  else if (attack.shot.manner != PL_MANNER_CAPTURE)
    pl_prospects_of_shot (view, &attack.shot, forecast);
}

void
pl_attack_order_run (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  Attack attack;
  PlChain chain;

  read_order (view, order, &attack);
  pl_activation_begin (run, team);

  if (attack.shot.manner >= PL_MANNER_ASSAULT)
    {
      pl_assault_play (run, team->lead, attack.target.lead);
      pl_activation_review (run, team->lead, TRUE);
      return;
    }

  if (!pl_view_is_on_map (view))
    {
      pl_team_mark (run, &attack.target, PL_FOF_MARKER_COVER, (int) attack.shot.cover);
      pl_team_mark (run, team, PL_FOF_MARKER_COVER, (int) attack.own_cover);
    }

  pl_activation_set_off (run, team, attack.pace);
  pl_run_note_pair (run, team->lead, PL_FOF_NOTE_TAKES_AIM, attack.target.lead);
  pl_chain_open (&chain, run, &(PlAction){ team->lead, &attack.shot, PL_NONE, PL_NONE });
  pl_chain_close (&chain);

  /* Its fire is spent even if the target got away. */
  attack.firer = pl_team_of (view, team->lead);
  pl_team_mark (run, &attack.firer, PL_FOF_MARKER_FIRED, TRUE);
  pl_activation_review (run, team->lead, FALSE);
}
