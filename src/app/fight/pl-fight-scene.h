/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open battle at one instant, with the stands that are picked and the order that is proposed,
 * and the questions that the page's parts ask of it. It knows no widget and no particular game. */

#pragma once

#include "narrate/pl-narrator.h"

#include "model/pl-intelligence.h"

typedef struct
{
  PlCampaign *campaign;
  const PlBattle *battle;
  const PlRuleSet *rules;
  PlNarrator narrator;

  int viewer;       /* a side, PL_PUBLIC or PL_REFEREE */
  int incoming;     /* the side that the screen is being handed to, or PL_NONE */
  int awaited;      /* the side with a question that the viewer may not see, or PL_NONE */
  PlState *present; /* as the viewer knows it */
  PlView view;      /* what is on show: the present, or the past while the log is being read */
  PlIntelligence *intelligence; /* of what is on show; NULL for the referee */
  PlOutcome score;              /* of what is on show, which is public */
  gboolean is_past;
  gboolean is_computers; /* the computer is making its moves, and people have to wait */

  PlOrder order;        /* its actors are the picked stands, and its kind PL_NONE until proposed */
  gboolean is_aiming;   /* whether the next enemy picked is the target, whatever the rules say */
  gboolean needs_point; /* whether the proposed order still waits for a click on the map */
  PlRefusal refusal;    /* of the proposed order */
  PlForecast forecast;  /* of the proposed order, unless it is firmly refused */
  PlQuestion *question; /* that waits or, with real dice, that a proposed attack will ask first */
} PlFightScene;

/* The battle as it is now, whatever is on show. It borrows everything, and is not to be cleared. */
PlView pl_fight_scene_present (const PlFightScene *self);

/* Whether the viewer may give orders for @side. */
gboolean pl_fight_scene_commands (const PlFightScene *self, int side);

/* Whether the viewer knows of @stand as it is now. */
gboolean pl_fight_scene_shows (const PlFightScene *self, int stand);

/* The order that waits for an answer, if the viewer may know what it is; or NULL. */
const PlRecord *pl_fight_scene_unfinished (const PlFightScene *self);

/* Sets an @order that is due, and returns whether there is one for the viewer to give. */
gboolean pl_fight_scene_find_due (const PlFightScene *self, PlOrder *order);

gboolean pl_fight_scene_offers (const PlFightScene *self, int kind);

/* The first kind of order on offer that is aimed this way, or PL_NONE. */
int pl_fight_scene_find_kind (const PlFightScene *self, PlAim aim);

/* Whether @stand has a use for this @kind of order. */
gboolean pl_fight_scene_can_take (const PlFightScene *self, int stand, int kind);

/* Whether any of the picked stands has. */
gboolean pl_fight_scene_picked_can_take (const PlFightScene *self, int kind);

/* Whether @stand has yet to do what the phase is for. */
gboolean pl_fight_scene_is_ready (const PlFightScene *self, int stand);

/* The kind of order by which the picked stands would attack an enemy, or PL_NONE. */
int pl_fight_scene_find_attack (const PlFightScene *self);

/* Whether picking @stand would aim at it. */
gboolean pl_fight_scene_would_target (const PlFightScene *self, int stand);

/* Whether the proposed order takes its place from a click on the map. */
gboolean pl_fight_scene_is_pointing (const PlFightScene *self);

/* Whether it takes the stands that are picked next as those that it covers. */
gboolean pl_fight_scene_is_covering (const PlFightScene *self);

/* Whether the proposed order is refused for more than having no stands to cover yet. */
gboolean pl_fight_scene_is_refused (const PlFightScene *self);

/* The picked stands in an order of this @kind, with nothing else filled in. */
PlOrder pl_fight_scene_start_order (const PlFightScene *self, int kind);

/* "A/1 M1A1", "Alpha Company (4)" or "6 stands". */
char *pl_fight_scene_name_stands (const PlFightScene *self, const int *stands, int n_stands);

/* The same, but figures go by the names of their units. */
char *pl_fight_scene_name_actors (const PlFightScene *self, const int *stands, int n_stands);

/* The first of the stands that act as one with @stand, which may be itself. */
int pl_fight_scene_find_lead (const PlFightScene *self, int stand);

/* These change the order, and leave it to PlFight to work out what follows. */
void pl_fight_scene_propose (PlFightScene *self, int kind);
void pl_fight_scene_drop_proposal (PlFightScene *self);
void pl_fight_scene_drop_selection (PlFightScene *self);

/* Proposes whatever the rules say is due, if anything is. */
void pl_fight_scene_take_suggestion (PlFightScene *self);

static inline gboolean
pl_fight_scene_is_proposing (const PlFightScene *self)
{
  return self->order.kind != PL_NONE;
}

/* Of the proposed order, or PL_AIM_NONE. */
static inline PlAim
pl_fight_scene_aim (const PlFightScene *self)
{
  return pl_fight_scene_is_proposing (self) ? self->rules->orders[self->order.kind].aim
                                            : PL_AIM_NONE;
}

/* Whether there are stands for the referee to mark: those picked, or an attack's target. */
static inline gboolean
pl_fight_scene_has_marks (const PlFightScene *self)
{
  return self->order.n_actors > 0
         && (!pl_fight_scene_is_proposing (self) || self->order.target != PL_NONE);
}
