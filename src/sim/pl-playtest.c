/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-playtest.h"

#include "base/pl-dice.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-play.h"
#include "sim/pl-autoplay.h"
#include "sim/pl-errands.h"

typedef struct
{
  const PlPlaytest *playtest;
  PlFindings *findings;
} Series;

typedef struct
{
  PlStaff *staff;
  PlFindings *findings;
} Desk;

PlPlaytest *
pl_playtest_new (const PlCampaign *campaign, const PlScenario *plan, guint32 seed)
{
  PlPlaytest *self = g_new0 (PlPlaytest, 1);
  const PlBattle *battle = pl_campaign_find_battle (campaign, plan->id);

  self->campaign = pl_campaign_copy (campaign);
  self->scenario = battle != NULL ? g_atomic_rc_box_acquire (battle->setting.scenario)
                                  : pl_deployment_make (campaign, plan);
  self->opening = battle != NULL ? pl_state_copy (battle->opening)
                                 : pl_engagement_muster (campaign, self->scenario, PL_MODE_MAP);
  self->opening->mode = PL_MODE_MAP;
  self->stances = pl_errands_list_stances (campaign, self->scenario, self->opening);
  self->seed = seed;

  return self;
}

void
pl_playtest_free (PlPlaytest *self)
{
  pl_campaign_unref (self->campaign);
  pl_scenario_unref (self->scenario);
  pl_state_unref (self->opening);
  g_free (self->stances);
  g_free (self);
}

PlStaff *
pl_playtest_hire_staff (const PlPlaytest *self)
{
  PlSetting setting = pl_campaign_setting (self->campaign, self->scenario);

  return pl_staff_new (&setting, self->opening->n_stands);
}

guint32
pl_playtest_seed (guint32 seed, int game)
{
  return (guint32) pl_scramble (pl_scramble ((guint64) seed + 1) + (guint) game);
}

PlBattle *
pl_playtest_begin (const PlPlaytest *self, const PlStaff *staff, int game)
{
  PlBattle *battle = pl_battle_new (&staff->setting, g_atomic_rc_box_acquire (self->opening),
                                    pl_playtest_seed (self->seed, game));
  PlOrder begin = pl_order_make (PL_ORDER_BEGIN, self->scenario->attacker);

  battle->dice[0] = battle->dice[1] = PL_DICE_GENERATED;
  pl_play_order (pl_rule_set_of (self->campaign), battle, &begin, NULL);
  return battle;
}

PlBattle *
pl_playtest_play (const PlPlaytest *self, PlStaff *staff, int game)
{
  PlBattle *battle = pl_playtest_begin (self, staff, game);

  pl_autoplay_finish (pl_rule_set_of (self->campaign), battle, staff, self->stances);
  return battle;
}

static gpointer
open_desk (gpointer data)
{
  const PlPlaytest *playtest = ((const Series *) data)->playtest;
  Desk desk = { pl_playtest_hire_staff (playtest),
                pl_findings_new (playtest->scenario, playtest->opening->n_stands) };

  return g_memdup2 (&desk, sizeof desk);
}

static void
play (gpointer own, int game, gpointer data)
{
  const PlPlaytest *playtest = ((const Series *) data)->playtest;
  Desk *desk = own;
  g_autoptr (PlBattle) battle = pl_playtest_play (playtest, desk->staff, game);

  pl_findings_add (desk->findings, pl_rule_set_of (playtest->campaign), battle, game);
}

static void
close_desk (gpointer own, gpointer data)
{
  g_autofree Desk *desk = own;

  pl_findings_merge (((Series *) data)->findings, desk->findings);
  pl_findings_free (desk->findings);
  pl_staff_free (desk->staff);
}

PlFindings *
pl_playtest_run (const PlPlaytest *self, int n_games, int n_threads, PlMeter *meter)
{
  Series series = { self, pl_findings_new (self->scenario, self->opening->n_stands) };

  pl_workers_run (&(PlWork){ open_desk, play, close_desk }, &series, n_games, n_threads, meter);
  return series.findings;
}
