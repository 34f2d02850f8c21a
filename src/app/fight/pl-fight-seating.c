/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whose eyes the battle is shown through, and handing the screen from one player to the other. */

#include "app/fight/pl-fight-private.h"

#include "rules/pl-secrecy.h"

/* Whatever was picked or proposed belongs to the last viewer, and whatever has gone out of sight
 * cannot stay picked. */
static void
look (PlFight *self, int viewer, int incoming)
{
  PlFightScene *scene = &self->scene;
  int asked = pl_secrecy_find_asked (scene->rules, scene->battle);
  g_autoptr (PlState) truth = pl_state_copy (scene->battle->state);
  gboolean is_stale = viewer != scene->viewer;

  scene->viewer = viewer;
  scene->incoming = incoming;
  scene->awaited = viewer == PL_REFEREE || viewer == asked || asked == PL_PUBLIC ? PL_NONE : asked;

  g_clear_pointer (&scene->present, pl_state_unref);
  scene->present = pl_view_make (&scene->battle->setting, truth, viewer).state;

  for (int i = 0; i < scene->order.n_actors; i++)
    is_stale |= !pl_fight_scene_shows (scene, scene->order.actors[i]);

  if (is_stale)
    pl_fight_scene_drop_selection (scene);
}

static gboolean
is_solo (const PlFightScene *scene)
{
  return scene->battle->by_computer[0] || scene->battle->by_computer[1];
}

/* A roll that both players may watch, which leaves the screen with whoever has it. */
static gboolean
is_rolling_openly (const PlFightScene *scene)
{
  return !is_solo (scene) && scene->battle->state->mode == PL_MODE_MAP
         && pl_battle_question (scene->battle) != NULL
         && pl_secrecy_find_asked (scene->rules, scene->battle) == PL_PUBLIC;
}

/* Whether the screen can go to @seat with no curtain. Against the computer there is nobody to hide
 * it from, unless the player changes sides. */
static gboolean
is_open_to (const PlFightScene *scene, int seat, gboolean is_afresh)
{
  if (seat == PL_PUBLIC)
    return TRUE;
  if (is_solo (scene))
    return is_afresh || scene->viewer == PL_PUBLIC || scene->viewer == seat;

  return !is_afresh && scene->viewer == seat;
}

void
pl_fight_seat (PlFight *self, gboolean is_another_battle)
{
  const PlFightScene *scene = &self->scene;
  PlViewing viewing = scene->battle->sitting.viewing;
  gboolean is_afresh = is_another_battle || viewing != self->viewing;
  gboolean is_new_phase =
      is_afresh
      || memcmp (&scene->present->now, &scene->battle->state->now, sizeof (PlMoment)) != 0;
  int seat = !is_new_phase && is_rolling_openly (scene)
                 ? self->seat
                 : pl_secrecy_find_seat (scene->rules, scene->battle);

  if (viewing != PL_VIEWING_IN_TURN)
    look (self, viewing == PL_VIEWING_REFEREE ? PL_REFEREE : (int) viewing - PL_VIEWING_FIRST,
          PL_NONE);
  else if (!is_new_phase && seat == self->seat)
    look (self, scene->viewer, scene->incoming);
  else if (is_open_to (scene, seat, is_afresh))
    look (self, seat, PL_NONE);
  else
    look (self, PL_PUBLIC, seat);

  self->seat = seat;
  self->viewing = viewing;
  self->has_passed &= !is_new_phase;
}

gboolean
pl_fight_owes_reply (const PlFight *self)
{
  const PlBattle *battle = self->scene.battle;
  PlMoment now = battle->state->now;

  return self->viewing == PL_VIEWING_IN_TURN && self->scene.viewer == now.side && !self->has_passed
         && battle->state->mode == PL_MODE_MAP && !battle->by_computer[pl_enemy_of (now.side)]
         && (self->scene.rules->shared_phases >> now.phase & 1);
}

void
pl_fight_set_viewing (PlFight *self, PlViewing viewing)
{
  PlSitting sitting = self->scene.battle->sitting;

  sitting.viewing = viewing;
  pl_campaign_model_set_sitting (self->model, &sitting);
}

void
pl_fight_hand_over (PlFight *self)
{
  const PlFightScene *scene = &self->scene;
  int holder = scene->incoming != PL_NONE ? scene->incoming : scene->viewer;
  int next = holder != PL_PUBLIC ? pl_enemy_of (holder) : scene->present->now.side;
  gboolean have_both_looked =
      self->seat == PL_PUBLIC && holder == pl_enemy_of (scene->present->now.side);

  look (self, PL_PUBLIC, have_both_looked ? PL_NONE : next);
  self->has_passed = TRUE;
  pl_fight_reconsider (self);
}

void
pl_fight_lift_curtain (PlFight *self)
{
  if (self->scene.incoming == PL_NONE)
    return;

  look (self, self->scene.incoming, PL_NONE);
  pl_fight_scene_take_suggestion (&self->scene);
  pl_fight_reconsider (self);
}
