/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-points.h"

#include <math.h>

#include "base/pl-dice.h"

/* These four bring the formula on to the book's five prices. */
#define HEAT_SCALE (1.0 / 140)
#define ANTI_INFANTRY_SCALE 0.25
#define INDIRECT_SCALE 1.25
#define FARTHEST_USEFUL_REACH 120.0

/* None of those is a tank, so this comes from tests/benchmarks/bench-points.c. */
#define SHOT_SCALE 0.25

static double
inches (PlLength length)
{
  return (double) length / PL_INCH;
}

static double
rate_anti_vehicle (const PlWeapon *weapon)
{
  double reach = inches (weapon->range) * (weapon->generation > 0 ? 1 : 1.5);
  double heat = (weapon->heat_pen + 1) * (weapon->top_attack ? 1 : 0.5) * reach * HEAT_SCALE;

  return MAX ((weapon->pen + 1) * SHOT_SCALE, heat) * sqrt (weapon->rof * reach);
}

static double
rate_anti_infantry (const PlWeapon *weapon)
{
  if (weapon->anti_infantry == 0)
    return 0;

  return weapon->rof * (PL_D6 + 1.0 - weapon->anti_infantry) / PL_D6 * sqrt (inches (weapon->range))
         * ANTI_INFANTRY_SCALE;
}

/* A stand mostly uses its best weapon against each kind of target. */
static double
rate_direct_fire (const PlStandType *type)
{
  double best = 0;
  double all = 0;
  double anti_infantry = 0;

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    {
      double anti_vehicle = rate_anti_vehicle (&type->weapons[mount]);

      best = MAX (best, anti_vehicle);
      all += anti_vehicle;
      anti_infantry = MAX (anti_infantry, rate_anti_infantry (&type->weapons[mount]));
    }

  return best + (all - best) / 4 + anti_infantry;
}

static double
rate_barrage (double factors, double square_inches, double reach)
{
  return factors * sqrt (square_inches * MIN (reach, FARTHEST_USEFUL_REACH)) * INDIRECT_SCALE;
}

/* Rockets have one mission, and integral mortars are those of §13.10. */
static double
rate_indirect_fire (const PlStandType *type)
{
  const PlSheaf *sheaf = &type->converged;
  double factors = MAX (sheaf->factors * (sheaf->is_light ? 1 : 1.5), 1);

  if (type->traits & PL_TRAIT_INTEGRAL_MORTARS)
    return rate_barrage (1, 1, 16);

  return rate_barrage (factors / (type->traits & PL_TRAIT_ROCKETS ? 4 : 1),
                       inches (sheaf->shape.length) * inches (sheaf->shape.width),
                       inches (type->reach));
}

int
pl_points_estimate (const PlStandType *type)
{
  double protection = 1 + (type->front.value + type->flank.value) / 20.0;
  double mobility = 1 + inches (type->move) / 60;

  return (int) (0.5 + (1 + rate_direct_fire (type)) * protection * mobility
                + rate_indirect_fire (type));
}

int
pl_points_of_type (const PlStandType *type)
{
  return type->cells[PL_COLUMN_POINTS] != NULL || type->profile != NULL ? type->points
                                                                        : pl_points_estimate (type);
}

int
pl_points_sixths (const PlStandType *type, PlQuality quality, gboolean is_recon)
{
  static const int multipliers[PL_N_QUALITIES] = { 4, 6, 9, 12 };

  return (pl_points_of_type (type) + (is_recon ? 1 : 0)) * multipliers[quality];
}
