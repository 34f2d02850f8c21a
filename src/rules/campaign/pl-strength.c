/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-strength.h"

#include "rules/campaign/pl-standing.h"
#include "rules/fft2/pl-points.h"

static void
count_type (GArray *types, int type)
{
  guint index = 0;

  while (index < types->len && g_array_index (types, PlTypeCount, index).type != type)
    index++;
  if (index == types->len)
    g_array_append_vals (types, &(PlTypeCount){ type }, 1);

  g_array_index (types, PlTypeCount, index).count++;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return ((const PlTypeCount *) b)->count - ((const PlTypeCount *) a)->count;
}

PlStrength
pl_strength_of_stands (const PlCampaign *campaign, const GPtrArray *stands)
{
  PlStrength self = { .types = g_array_new (FALSE, FALSE, sizeof (PlTypeCount)),
                      .rules = pl_rule_set_of (campaign) };
  gint64 sixths = 0;

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      PlStanding standing = pl_standing_of (campaign, stand);

      self.n_lost += pl_standing_is_lost (standing);
      self.n_repairing += standing.condition == PL_CONDITION_REPAIRING;
      self.n_awaited += standing.condition == PL_CONDITION_AWAITED;
      if (!pl_standing_is_lost (standing))
        count_type (self.types, stand->type);
      if (!pl_standing_is_fit (standing))
        continue;

      self.n_fit++;
      self.by_quality[standing.quality]++;
      sixths += pl_points_sixths (pl_catalogue_get (campaign->catalogue, stand->type),
                                  standing.quality, stand->assignment.is_recon);
    }

  self.points = pl_points_round (sixths);
  g_array_sort (self.types, compare_counts);

  return self;
}

PlStrength
pl_strength_of (const PlCampaign *campaign, const PlElement *element)
{
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();

  pl_element_gather_stands (element, stands);

  return pl_strength_of_stands (campaign, stands);
}

void
pl_strength_clear (PlStrength *self)
{
  g_clear_pointer (&self->types, g_array_unref);
}

PlQuality
pl_strength_quality (const PlStrength *self)
{
  PlQuality commonest = PL_QUALITY_GREEN;

  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    if (self->by_quality[quality] > self->by_quality[commonest])
      commonest = quality;

  return commonest;
}
