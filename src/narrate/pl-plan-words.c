/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-plan-words.h"

#include <glib/gi18n.h>

#include "terrain/pl-climate.h"

const char *
pl_plan_words_arm (PlArm arm)
{
  static const char *const names[PL_N_ARMS] = { N_ ("Any arm"),   N_ ("Tanks"),
                                                N_ ("Infantry"),  N_ ("Reconnaissance"),
                                                N_ ("Anti-tank"), N_ ("Artillery") };

  return _ (names[arm]);
}

const char *
pl_plan_words_goal (PlGoal goal)
{
  static const char *const names[] = { N_ ("Hold an area"),
                                       N_ ("Take an area"),
                                       N_ ("Leave by an edge"),
                                       N_ ("Keep up strength"),
                                       N_ ("Referee’s condition"),
                                       N_ ("Target for a squad"),
                                       N_ ("Squads reach their targets"),
                                       N_ ("Keep squads from their targets") };

  return _ (names[goal]);
}

const char *
pl_plan_words_approach (PlApproach approach)
{
  static const char *const names[] = { N_ ("Own edge"), N_ ("North edge"), N_ ("East edge"),
                                       N_ ("South edge"), N_ ("West edge") };

  return _ (names[approach]);
}

const char *
pl_plan_words_edge (PlEdge edge)
{
  return pl_plan_words_approach ((PlApproach) (PL_APPROACH_NORTH + edge));
}

char *
pl_plan_words_call (const PlCampaign *campaign, const PlCall *call)
{
  const char *arm = pl_plan_words_arm (pl_call_arm (call));

  if (call->unit != 0)
    return g_strdup (pl_roster_find_unit (campaign->roster, call->unit)->name);

  if (call->n_units > 0 && call->points > 0)
    return g_strdup_printf (
        ngettext ("%s: %d unit, up to %d points", "%s: %d units, up to %d points", call->n_units),
        arm, call->n_units, call->points);
  if (call->n_units > 0)
    return g_strdup_printf (ngettext ("%s: %d unit", "%s: %d units", call->n_units), arm,
                            call->n_units);
  if (call->points > 0)
    return g_strdup_printf (ngettext ("%s: up to %d point", "%s: up to %d points", call->points),
                            arm, call->points);

  return pl_call_arm (call) == PL_ARM_ANY ? g_strdup (_ ("All remaining units"))
                                          : g_strdup_printf (_ ("%s: all remaining units"), arm);
}

char *
pl_plan_words_arrival (const PlForce *force, const PlCall *call)
{
  const char *where = call->off_board
                          ? _ ("Off-board")
                          : pl_plan_words_edge (pl_force_entry_edge (force, call->approach));

  if (call->arrives == 0)
    return g_strdup (call->off_board ? where : _ ("On the table"));
  if (call->needs > 0)
    /* Translators: an edge of the table, a turn, and the face of a die */
    return g_strdup_printf (_ ("%s, from turn %d, on a roll of %d+"), where, call->arrives,
                            call->needs);

  return g_strdup_printf (_ ("%s, on turn %d"), where, call->arrives);
}

static char *
describe_goal (const PlObjective *objective)
{
  const char *edge = pl_plan_words_edge (objective->edge);
  int points = objective->points;
  int turn = objective->turn;

  switch (objective->goal)
    {
    case PL_GOAL_HOLD:
      return turn > 0
                 ? g_strdup_printf (ngettext ("%d point for holding it as turn %d ends",
                                              "%d points for holding it as turn %d ends", points),
                                    points, turn)
                 : g_strdup_printf (ngettext ("%d point for holding it at the end",
                                              "%d points for holding it at the end", points),
                                    points);
    case PL_GOAL_TAKE:
      return turn > 0 ? g_strdup_printf (ngettext ("%d point for taking it by turn %d",
                                                   "%d points for taking it by turn %d", points),
                                         points, turn)
                      : g_strdup_printf (ngettext ("%d point for taking it at any time",
                                                   "%d points for taking it at any time", points),
                                         points);
    case PL_GOAL_EXIT:
      /* Translators: %s is an edge of the table */
      return turn > 0
                 ? g_strdup_printf (
                     ngettext ("%d point for each stand that leaves by turn %d (%s)",
                               "%d points for each stand that leaves by turn %d (%s)", points),
                     points, turn, edge)
                 : g_strdup_printf (ngettext ("%d point for each stand that leaves (%s)",
                                              "%d points for each stand that leaves (%s)", points),
                                    points, edge);
    case PL_GOAL_PRESERVE:
      return g_strdup_printf (ngettext ("%d point for keeping %d%% of its stands",
                                        "%d points for keeping %d%% of its stands", points),
                              points, objective->share);
    case PL_GOAL_TARGET:
      return g_strdup (_ ("A squad is to get into it"));

    case PL_GOAL_REACH:
      return turn > 0
                 ? g_strdup_printf (
                     ngettext (
                         "%d point if each target has a squad as turn %d ends, with every squad at %d%% or more",
                         "%d points if each target has a squad as turn %d ends, with every squad at %d%% or more",
                         points),
                     points, turn, objective->share)
                 : g_strdup_printf (
                     ngettext (
                         "%d point if each target has a squad at the end, with every squad at %d%% or more",
                         "%d points if each target has a squad at the end, with every squad at %d%% or more",
                         points),
                     points, objective->share);

    case PL_GOAL_DENY:
      return turn > 0 ? g_strdup_printf (
                 ngettext ("%d point if the enemy is short of a target as turn %d ends",
                           "%d points if the enemy is short of a target as turn %d ends", points),
                 points, turn)
                      : g_strdup_printf (
                          ngettext ("%d point if the enemy is short of a target at the end",
                                    "%d points if the enemy is short of a target at the end",
                                    points),
                          points);

    case PL_GOAL_CONDITION:
      break;
    }

  return g_strdup_printf (
      ngettext ("%d point if the referee ticks it", "%d points if the referee ticks it", points),
      points);
}

char *
pl_plan_words_objective (const PlCampaign *campaign,
                         const PlScenario *scenario,
                         const PlObjective *objective)
{
  g_autofree char *goal = describe_goal (objective);

  if (objective->side == PL_NONE)
    return g_steal_pointer (&goal);

  /* Translators: what an objective scores, and the only side that it scores for */
  return g_strdup_printf (_ ("%s, for %s"), goal,
                          pl_campaign_side (campaign, scenario, objective->side)->name);
}

const char *
pl_plan_words_climate (int climate)
{
  const char *const names[] = { _ ("Central Europe"), _ ("Open plain"), _ ("Desert"),
                                _ ("City blocks") };

  return names[climate];
}
