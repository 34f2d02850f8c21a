/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-type-update.h"

#include "model/pl-type-draft.h"

const PlStandType *
pl_type_update_find (const PlCampaign *campaign, const PlCatalogue *library, const char *id)
{
  int own = pl_campaign_find_type (campaign, id);
  int other = pl_catalogue_find (library, id, campaign->year);
  const PlStandType *copy;
  const PlStandType *row;

  if (own == PL_NONE || other == PL_NONE)
    return NULL;

  copy = pl_catalogue_get (campaign->catalogue, own);
  row = pl_catalogue_get (library, other);

  /* Somebody else's type may have the id of a different thing here. */
  if (row->kind != copy->kind)
    return NULL;

  return pl_stand_type_is_rated_like (row, copy) && pl_stand_type_is_priced_like (row, copy)
                 && (pl_stand_type_serves_in (copy, campaign->year)
                     || !pl_stand_type_serves_in (row, campaign->year))
             ? NULL
             : row;
}

GStrv
pl_type_update_list (const PlCampaign *campaign, const PlCatalogue *library)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (int i = 0; i < (int) campaign->catalogue->types->len; i++)
    {
      const char *id = pl_catalogue_get (campaign->catalogue, i)->id;

      if (pl_campaign_uses_type (campaign, i)
          && pl_type_update_find (campaign, library, id) != NULL)
        g_strv_builder_add (ids, id);
    }

  return g_strv_builder_end (ids);
}

PlCampaign *
pl_type_update_apply (const PlCampaign *campaign,
                      const PlCatalogue *library,
                      const char *const *ids)
{
  PlCampaign *copy = pl_campaign_copy (campaign);
  PlCatalogue *catalogue = pl_catalogue_copy (campaign->catalogue);

  for (int i = 0; ids[i] != NULL; i++)
    {
      const PlStandType *row = pl_type_update_find (campaign, library, ids[i]);

      if (row != NULL)
        pl_catalogue_replace (catalogue, pl_campaign_find_type (campaign, ids[i]), row);
    }

  pl_campaign_set_catalogue (copy, catalogue);

  return copy;
}

PlCatalogue *
pl_type_update_join (const PlCampaign *campaign, const PlCatalogue *library)
{
  PlCatalogue *joined = pl_catalogue_copy (library);

  for (int i = 0; campaign != NULL && i < (int) campaign->catalogue->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (campaign->catalogue, i);

      if (pl_catalogue_find_nearest (library, type->id, campaign->year) == PL_NONE
          && pl_campaign_uses_type (campaign, i))
        pl_catalogue_append (joined, type);
    }

  return joined;
}
