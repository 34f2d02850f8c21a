/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/forces.h"

#include "store/pl-bundle.h"
#include "support/saved-copy.h"

static Forces *
forces_new_from (PlCampaign *campaign)
{
  Forces *self = g_new0 (Forces, 1);

  self->ratings = pl_bundle_load_ratings ("fft2");
  self->armies = pl_bundle_load_armies ("fft2");
  forces_set_campaign (self, campaign);

  return self;
}

Forces *
forces_new (int year)
{
  PlCampaign *campaign = pl_bundle_new_campaign ("Forces", "fft2", year);

  pl_roster_add_side (campaign->roster, 1, "Blue", PL_COLOUR_BLUE);
  pl_roster_add_side (campaign->roster, 2, "Red", PL_COLOUR_RED);

  return forces_new_from (campaign);
}

Forces *
forces_new_from_example (const char *id)
{
  return forces_new_from (pl_bundle_load_example (id, NULL));
}

void
forces_free (Forces *self)
{
  pl_roster_edit_free (self->edit);
  pl_campaign_unref (self->campaign);
  pl_campaign_unref (self->ratings);
  g_ptr_array_unref (self->armies);
  g_free (self);
}

void
forces_set_campaign (Forces *self, PlCampaign *campaign)
{
  g_clear_pointer (&self->edit, pl_roster_edit_free);
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  self->campaign = campaign;
  self->edit = pl_roster_edit_new (campaign);
}

void
forces_commit (Forces *self)
{
  g_autoptr (PlCampaign) edited = pl_roster_edit_finish (self->edit);

  forces_set_campaign (self, saved_copy (edited));
}

PlElement
forces_find (Forces *self, const char *name)
{
  PlElement element;

  for (PlId id = 1; id < self->edit->next_id; id++)
    if (pl_element_find (self->edit->campaign->roster, id, &element)
        && g_str_equal (pl_element_name (&element), name))
      return element;

  g_error ("There is no “%s”", name);
}

GArray *
forces_ids (Forces *self, const char *names)
{
  g_auto (GStrv) split = g_strsplit (names, "|", -1);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PlId));

  for (char **name = split; *name != NULL; name++)
    {
      PlId id = forces_find (self, *name).id;

      g_array_append_val (ids, id);
    }

  return ids;
}

const PlPattern *
forces_pattern (Forces *self, const char *key)
{
  const PlPattern *pattern = pl_armies_find_pattern (self->armies, key);

  g_assert_nonnull (pattern);

  return pattern;
}

PlLevy
forces_levy (Forces *self, const char *key)
{
  return (PlLevy){ self->ratings->catalogue, self->campaign->year,
                   g_ptr_array_index (forces_pattern (self, key)->army->grades, 0) };
}

PlFormation *
forces_raise (Forces *self, const char *key)
{
  PlLevy levy = forces_levy (self, key);
  const PlPattern *pattern = forces_pattern (self, key);

  return pl_levy_raise_formation (&levy, self->edit, forces_find (self, "Blue").side, pattern,
                                  pattern->name);
}

void
forces_attach (Forces *self, const char *parent, const char *key)
{
  PlLevy levy = forces_levy (self, key);
  PlElement element = forces_find (self, parent);

  pl_levy_raise_units (&levy, self->edit, &element, forces_pattern (self, key), NULL);
}

void
forces_assert_children (Forces *self, const char *parent, const char *names)
{
  PlElement element = forces_find (self, parent);
  g_autoptr (GArray) children = pl_element_list_children (&element);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < children->len; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? "|" : "",
                            pl_element_name (&g_array_index (children, PlElement, i)));

  g_assert_cmpstr (found->str, ==, names);
}
