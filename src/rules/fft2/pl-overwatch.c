/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-overwatch.h"

#include "rules/fft2/pl-bombardment.h"
#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-odds.h"
#include "rules/fft2/pl-targeting.h"
#include "survey/pl-base.h"

/* Room for "all fire" and the four ways to decline. */
#define MAX_FIRERS (PL_MAX_OPTIONS - 5)

typedef struct
{
  gboolean exists;
  PlFft2Weapon weapon;
  PlSituation situation;
  gboolean is_barrage; /* from mortars, which leaves the other two unused */
} Shot;

typedef struct
{
  int stand;
  Shot shot;
} Threat;

typedef struct
{
  int stand;
  int host;
  PlLength reach; /* beyond which it can have no shot */
} Watcher;

struct _PlWatch
{
  PlRun *run;
  int mover;
  GArray *offered;     /* of Threat, for the shots that exist */
  GArray *here, *next; /* the same, at the last two places that were looked at */
  GArray *watchers;
  guint n_events; /* of the order, when those were listed */
};

PlWatch *
pl_watch_new (PlRun *run, int mover)
{
  PlWatch *self = g_new (PlWatch, 1);

  *self = (PlWatch){ run,
                     mover,
                     g_array_new (FALSE, FALSE, sizeof (Threat)),
                     g_array_new (FALSE, FALSE, sizeof (Threat)),
                     g_array_new (FALSE, FALSE, sizeof (Threat)),
                     g_array_new (FALSE, FALSE, sizeof (Watcher)),
                     G_MAXUINT };
  return self;
}

void
pl_watch_free (PlWatch *self)
{
  g_array_unref (self->offered);
  g_array_unref (self->here);
  g_array_unref (self->next);
  g_array_unref (self->watchers);
  g_free (self);
}

static PlOrder
order_to_fire (const PlWatch *self, const PlView *view)
{
  PlOrder order =
      pl_order_make (PL_FFT2_ORDER_FIRE, pl_enemy_of (pl_view_stand (view, self->mover)->side));

  order.target = self->mover;

  return order;
}

static PlOrder
order_to_bombard (const PlWatch *self, const PlView *view, int stand)
{
  PlOrder order = pl_order_make (PL_FFT2_ORDER_BOMBARD, pl_view_stand (view, stand)->side);

  pl_order_add_actor (&order, stand);
  order.to = pl_view_stand (view, self->mover)->at;

  return order;
}

static gboolean
can_bombard (const PlWatch *self, const PlView *view, int stand)
{
  PlOrder order;

  if (!pl_bombardment_reacts (view, stand) || !pl_bombardment_may_reach (view, stand, self->mover))
    return FALSE;

  order = order_to_bombard (self, view, stand);

  return pl_bombardment_check (view, &order).reason == PL_REFUSAL_NONE;
}

/* A shot that cannot do any harm is not worth a question. @volley is set for direct fire. */
static Shot
find_shot (const PlWatch *self, const PlView *view, int stand, PlVolley *volley)
{
  if (pl_fire_find_shot (view, stand, self->mover, volley) && !volley->is_wasted
      && pl_odds_can_harm (view, volley))
    return (Shot){ TRUE, volley->weapon, volley->situation };

  return can_bombard (self, view, stand) ? (Shot){ TRUE, .is_barrage = TRUE } : (Shot){ FALSE };
}

static inline gboolean
is_watcher (const PlStandState *stand, int side)
{
  return stand->side == side && pl_stand_is_in_play (stand)
         && pl_fft2_has (stand, PL_FFT2_MARKER_OVERWATCH);
}

static gboolean
is_watched (const PlWatch *self)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (self->run), self->mover);

  return pl_stand_is_in_play (mover) && !pl_fft2_is_doomed (mover)
         && !pl_fft2_has (mover, PL_FFT2_MARKER_LET_PASS);
}

static void
list_watchers (PlWatch *self, const PlView *view, int side)
{
  gboolean measures = pl_fft2_may_measure (view);

  self->n_events = pl_run_count_events (self->run);
  g_array_set_size (self->watchers, 0);
  for (int i = 0; i < view->state->n_stands; i++)
    if (is_watcher (&view->state->stands[i], side))
      {
        Watcher watcher = { i, pl_fft2_host (view, i), 2 * PL_MAX_LENGTH };

        if (measures && !pl_bombardment_reacts (view, i))
          watcher.reach = pl_fire_longest_reach (pl_view_type (view, pl_view_stand (view, i)));
        g_array_append_val (self->watchers, watcher);
      }
}

void
pl_watch_look (PlWatch *self, const PlView *view)
{
  const PlStandState *mover = pl_view_stand (view, self->mover);
  int side = pl_enemy_of (mover->side);
  GArray *threats = self->here;

  self->here = self->next;
  self->next = g_array_set_size (threats, 0);
  if (!is_watched (self) || !pl_targeting_is_exposed (view, self->mover, side))
    return;

  if (self->n_events != pl_run_count_events (self->run))
    list_watchers (self, view, side);
  for (guint i = 0; i < self->watchers->len; i++)
    {
      const Watcher *watcher = &g_array_index (self->watchers, Watcher, i);
      PlVolley volley;
      Threat threat;

      if (!pl_stands_may_be_within (view, mover, pl_view_stand (view, watcher->host),
                                    watcher->reach))
        continue;

      threat = (Threat){ watcher->stand, find_shot (self, view, watcher->stand, &volley) };
      if (threat.shot.exists)
        g_array_append_val (threats, threat);
    }
}

/* The shot that @stand has among @threats, or NULL. */
static const Shot *
look_up (const GArray *threats, int stand)
{
  for (guint i = 0; i < threats->len; i++)
    if (g_array_index (threats, Threat, i).stand == stand)
      return &g_array_index (threats, Threat, i).shot;

  return NULL;
}

gboolean
pl_watch_has_opening (PlWatch *self, gboolean is_last)
{
  gboolean has_opening = FALSE;

  for (guint i = 0; i < self->next->len; i++)
    {
      const Threat *threat = &g_array_index (self->next, Threat, i);
      const Shot *offered = look_up (self->offered, threat->stand);

      has_opening |=
          is_last || offered == NULL || memcmp (&threat->shot, offered, sizeof (Shot)) != 0;
    }

  g_array_set_size (self->offered, 0);
  g_array_append_vals (self->offered, self->next->data, self->next->len);

  return has_opening;
}

gboolean
pl_watch_is_slipping (const PlWatch *self)
{
  for (guint i = 0; i < self->here->len; i++)
    if (look_up (self->next, g_array_index (self->here, Threat, i).stand) == NULL)
      return TRUE;

  return FALSE;
}

/* Returns the number of stands that can fire, which are the first options. */
static int
make_question (const PlWatch *self, PlQuestion *question)
{
  int side = pl_enemy_of (pl_view_stand (pl_run_view (self->run), self->mover)->side);
  g_auto (PlView) view = pl_run_side_view (self->run, side);
  int n_firers = 0;

  *question = pl_question_for_choice (PL_FFT2_ROLL_OVERWATCH, side, self->mover);

  if (!is_watched (self) || !pl_targeting_is_exposed (&view, self->mover, side))
    return 0;

  for (int i = 0; i < view.state->n_stands && n_firers < MAX_FIRERS; i++)
    {
      PlVolley volley;
      Shot shot = is_watcher (pl_view_stand (&view, i), side) ? find_shot (self, &view, i, &volley)
                                                              : (Shot){ FALSE };

      if (shot.exists)
        question->options[n_firers++] =
            (PlOption){ PL_FFT2_CHOICE_FIRE, i, shot.is_barrage ? PL_NONE : (int) shot.weapon,
                        pl_fft2_is_blind (&view) || shot.is_barrage
                            ? (PlOdds){ 0 }
                            : pl_odds_of_volleys (&view, &volley, 1) };
    }

  question->n_options = n_firers;
  if (n_firers > 1)
    pl_question_add_option (question, PL_FFT2_CHOICE_ALL_FIRE, PL_NONE);
  pl_question_add_option (question, PL_FFT2_CHOICE_NOT_THIS_STAND, PL_NONE);
  pl_question_add_option (question, PL_FFT2_CHOICE_NOT_THIS_PHASE, PL_NONE);
  pl_question_add_option (question, PL_FFT2_CHOICE_HOLD_THERE, PL_NONE);
  pl_question_add_option (question, PL_FFT2_CHOICE_WAIT, PL_NONE);

  return n_firers;
}

static void
let_pass (PlWatch *self, gboolean whole_side)
{
  const PlState *state = pl_run_view (self->run)->state;

  for (int i = 0; i < state->n_stands; i++)
    if (i == self->mover
        || (whole_side && state->stands[i].side == state->stands[self->mover].side))
      pl_run_mark (self->run, i, PL_FFT2_MARKER_LET_PASS, TRUE);
}

/* Those chosen of the question's first @n_firers: direct fire together, and then any mortars. The
 * referee may have changed things while it stood. */
static void
open_fire (PlWatch *self, const PlQuestion *question, int n_firers, int chosen)
{
  const PlView *view = pl_run_view (self->run);
  PlOrder order = order_to_fire (self, view);

  for (const PlOption *option = question->options; option < question->options + n_firers; option++)
    if ((chosen == option->stand || chosen == PL_NONE) && option->weapon != PL_NONE
        && pl_stand_is_in_play (pl_view_stand (view, option->stand)))
      pl_order_add_actor (&order, option->stand);
  if (order.n_actors > 0 && pl_fire_check (view, &order).reason == PL_REFUSAL_NONE)
    pl_fire_run (self->run, &order);

  for (const PlOption *option = question->options; option < question->options + n_firers; option++)
    if ((chosen == option->stand || chosen == PL_NONE) && option->weapon == PL_NONE
        && is_watched (self))
      {
        order = order_to_bombard (self, view, option->stand);
        pl_bombardment_run (self->run, &order);
      }
}

gboolean
pl_watch_interrupt (PlWatch *self)
{
  PlQuestion question;
  int n_firers;

  while ((n_firers = make_question (self, &question)) > 0)
    {
      PlOption chosen = pl_run_choose (self->run, &question);

      if (chosen.choice == PL_FFT2_CHOICE_NOT_THIS_STAND
          || chosen.choice == PL_FFT2_CHOICE_NOT_THIS_PHASE)
        let_pass (self, chosen.choice == PL_FFT2_CHOICE_NOT_THIS_PHASE);
      if (chosen.choice != PL_FFT2_CHOICE_FIRE && chosen.choice != PL_FFT2_CHOICE_ALL_FIRE)
        return chosen.choice == PL_FFT2_CHOICE_HOLD_THERE;

      open_fire (self, &question, n_firers, chosen.stand);
    }

  return FALSE;
}

static gboolean
has_kept_still (const PlView *view, const PlStandState *stand)
{
  if (pl_view_type (view, stand)->traits & PL_TRAIT_WELL_STABILISED)
    return !pl_fft2_has (stand, PL_FFT2_MARKER_MOVED_FAR);

  return !pl_fft2_has_moved (stand);
}

static gboolean
has_ready_weapon (const PlView *view, int stand)
{
  for (PlFft2Weapon weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    if (pl_weapon_of (pl_view_type (view, pl_view_stand (view, stand)), weapon) != NULL
        && pl_eligibility_check_weapon (view, stand, weapon, FALSE) == PL_REFUSAL_NONE)
      return TRUE;

  return FALSE;
}

void
pl_overwatch_grant (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *state = pl_view_stand (view, stand);
  gboolean has_fired = pl_fft2_has (state, PL_FFT2_MARKER_FIRED)
                       || pl_fft2_has (state, PL_FFT2_MARKER_MORTARS_FIRED);

  if (pl_eligibility_check_state (view, stand) != PL_REFUSAL_NONE)
    return;

  if (has_kept_still (view, state)
      && (!has_fired || pl_fft2_has (state, PL_FFT2_MARKER_FIRED_EARLY))
      && (has_ready_weapon (view, stand) || pl_bombardment_reacts (view, stand)))
    pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, TRUE);
  else if (!has_fired && has_ready_weapon (view, stand))
    pl_run_mark (run, stand, PL_FFT2_MARKER_HOLD_FIRE, TRUE);
}
