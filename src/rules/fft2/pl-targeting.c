/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-targeting.h"

#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/variant/pl-escort.h"
#include "survey/pl-ground.h"
#include "survey/pl-memo.h"

gboolean
pl_targeting_is_immune (const PlView *view, int stand)
{
  const PlStandState *observer = pl_view_stand (view, stand);

  if (!pl_view_is_on_map (view) || pl_fft2_uses_variant (view)
      || !(pl_view_traits (view, stand) & PL_TRAIT_OBSERVER))
    return FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *escort = pl_view_stand (view, i);

      if (escort->side == observer->side && pl_stand_is_on_table (escort)
          && !(pl_view_traits (view, i) & PL_TRAIT_OBSERVER)
          && pl_stands_are_within (view, observer, escort, PL_OBSERVER_ESCORT))
        return TRUE;
    }

  return FALSE;
}

static gboolean
faces (const PlView *view, int stand, int other)
{
  PlBase base = pl_base_of (view, pl_view_stand (view, stand));
  PlBase other_base = pl_base_of (view, pl_view_stand (view, other));

  return pl_base_faces (&base, &other_base, PL_FFT2_FRONT_ARC);
}

gboolean
pl_targeting_bears_on (const PlView *view, int firer, const PlBase *base)
{
  const PlStandType *type = pl_view_type (view, pl_view_stand (view, firer));
  PlBase own = pl_memo_base (view, pl_view_stand (view, firer));
  gboolean is_fixed = (type->traits & PL_TRAIT_FIXED_GUN)
                      || (pl_stand_type_is_towed (type) && !(type->traits & PL_TRAIT_MORTAR));

  return !is_fixed || pl_base_faces (&own, base, PL_FFT2_FRONT_ARC);
}

gboolean
pl_targeting_bears (const PlView *view, int firer, int target)
{
  PlBase base = pl_memo_base (view, pl_view_stand (view, target));

  return pl_targeting_bears_on (view, firer, &base);
}

static gboolean
is_in_tall_cover (const PlView *view, int stand)
{
  PlBase base = pl_base_of (view, pl_view_stand (view, stand));

  return (pl_ground_shelter (view->setting, NULL, &base) & view->setting->tables->tall) != 0;
}

/* §10.3: a vehicle at the edge of cover has only its front to the outside. */
static gboolean
is_screened (const PlView *view, int stand, int other)
{
  return pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_VEHICLE
         && !faces (view, stand, other) && is_in_tall_cover (view, stand)
         && !(is_in_tall_cover (view, other)
              && pl_stands_are_within (view, pl_view_stand (view, stand),
                                       pl_view_stand (view, other), 2 * PL_INCH));
}

int
pl_targeting_check_line (const PlView *view, int firer, int target)
{
  int host = pl_fft2_host (view, firer);

  if (!pl_spotting_sees_stand (view, firer, pl_view_stand (view, target)))
    return PL_FFT2_REFUSAL_NO_SIGHT;
  if (!pl_targeting_bears (view, firer, target))
    return PL_FFT2_REFUSAL_OUT_OF_ARC;
  if (pl_view_has_option (view, PL_FFT2_OPTION_CARL_RULE)
      && (is_screened (view, host, target) || is_screened (view, target, host)))
    return PL_FFT2_REFUSAL_CARL_RULE;
  if (pl_escort_protects (view, firer, target))
    return PL_FFT2_REFUSAL_ESCORTED;

  return PL_REFUSAL_NONE;
}

static gboolean
is_sheltered (const PlView *view, const PlVolley *volley)
{
  const PlTerrain *cover = pl_view_terrain (view, volley->situation.cover);

  return cover->cover != PL_COVER_NONE || cover->save > 0 || volley->situation.works > 0;
}

/* The four exceptions of §12.4, but for the one about cover. */
static gboolean
may_be_passed_over (const PlView *view, int nearer, int target)
{
  const PlStandType *ignored = pl_view_type (view, pl_view_stand (view, nearer));
  const PlStandType *chosen = pl_view_type (view, pl_view_stand (view, target));

  return pl_fft2_has (pl_view_stand (view, nearer), PL_FFT2_MARKER_TARGETED)
         || ignored->kind != chosen->kind
         || ((chosen->traits & PL_TRAIT_MBT) && !(ignored->traits & PL_TRAIT_MBT));
}

int
pl_targeting_check_nearest (const PlView *view, const PlVolley *volley)
{
  const PlStandState *firer = pl_view_stand (view, pl_fft2_host (view, volley->firer));
  PlLength range = pl_stands_range (view, firer, pl_view_stand (view, volley->target));
  int enemy = pl_enemy_of (firer->side);

  /* Nearer by less than can be measured is a tie, and so the firer's choice. */
  if (pl_view_has_option (view, PL_FFT2_OPTION_FREE_TARGETS) || range <= PL_TOUCHING)
    return PL_REFUSAL_NONE;

  for (int i = pl_stands_find_near (view, enemy, firer->at, range, 0); i != PL_NONE;
       i = pl_stands_find_near (view, enemy, firer->at, range, i + 1))
    {
      PlVolley other = { volley->firer, i, volley->weapon };

      if (pl_targeting_is_exposed (view, i, firer->side)
          && !may_be_passed_over (view, i, volley->target)
          && !(pl_weapon_is_anti_infantry (volley->weapon)
               && pl_stand_type_is_armoured (pl_view_type (view, pl_view_stand (view, i))))
          && pl_stands_are_within (view, firer, pl_view_stand (view, i), range - PL_TOUCHING)
          && pl_targeting_check_line (view, volley->firer, i) == PL_REFUSAL_NONE
          && pl_volley_measure (&other, view) == PL_REFUSAL_NONE
          && (is_sheltered (view, volley) || !is_sheltered (view, &other)))
        return PL_FFT2_REFUSAL_NOT_NEAREST;
    }

  return PL_REFUSAL_NONE;
}

int
pl_targeting_check_engagement (const PlView *view, const PlVolley *volley)
{
  gboolean is_closed = pl_view_stand (view, volley->target)->markers[PL_FFT2_MARKER_TARGETED]
                       == PL_ENGAGEMENT_DECLARED;

  return is_closed && !pl_eligibility_is_watching (view, volley->firer) ? PL_FFT2_REFUSAL_ENGAGED
                                                                        : PL_REFUSAL_NONE;
}

void
pl_targeting_engage (PlRun *run, int firer, int target)
{
  const PlView *view = pl_run_view (run);
  int host = pl_fft2_host (view, firer);
  int engagement =
      pl_eligibility_is_watching (view, firer) ? PL_ENGAGEMENT_OPEN : PL_ENGAGEMENT_DECLARED;

  if (target != PL_NONE)
    pl_run_mark (run, target, PL_FFT2_MARKER_TARGETED,
                 MAX (engagement, pl_view_stand (view, target)->markers[PL_FFT2_MARKER_TARGETED]));

  if (pl_view_is_on_map (view))
    {
      pl_run_mark (run, host, PL_FFT2_MARKER_FIRING, TRUE);
      pl_spotting_look_around (run, host);
    }
}
