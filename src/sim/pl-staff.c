/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-staff.h"

#include "rules/fft2/pl-points.h"
#include "survey/pl-memo.h"

PlStaff *
pl_staff_new (const PlSetting *setting, int n_stands)
{
  PlStaff *self = g_new0 (PlStaff, 1);

  self->setting = (PlSetting){ g_atomic_rc_box_acquire (setting->tables),
                               g_atomic_rc_box_acquire (setting->catalogue),
                               g_atomic_rc_box_acquire (setting->scenario), setting->year };
  self->atlas = pl_atlas_new (&self->setting);
  self->memo = pl_memo_new (n_stands);
  self->goings = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_going_free);
  self->menaces = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  self->prices = g_new (int, (gsize) setting->catalogue->types->len *PL_N_QUALITIES + 1);
  for (int i = 0; i < (int) setting->catalogue->types->len * PL_N_QUALITIES; i++)
    self->prices[i] = pl_points_sixths (pl_catalogue_get (setting->catalogue, i / PL_N_QUALITIES),
                                        (PlQuality) (i % PL_N_QUALITIES), FALSE);

  return self;
}

void
pl_staff_free (PlStaff *self)
{
  g_hash_table_unref (self->menaces);
  g_ptr_array_unref (self->goings);
  pl_atlas_free (self->atlas);
  g_clear_pointer (&self->memo, pl_memo_free);
  g_free (self->prices);
  pl_tables_unref (self->setting.tables);
  pl_catalogue_unref (self->setting.catalogue);
  pl_scenario_unref (self->setting.scenario);
  g_free (self);
}

PlGoing *
pl_staff_going (PlStaff *self, const PlTraveller *traveller)
{
  for (guint i = 0; i < self->goings->len; i++)
    if (pl_going_suits (g_ptr_array_index (self->goings, i), traveller))
      return g_ptr_array_index (self->goings, i);

  g_ptr_array_add (self->goings, pl_going_new (self->atlas, traveller));
  return g_ptr_array_index (self->goings, self->goings->len - 1);
}
