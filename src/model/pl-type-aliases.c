/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-type-aliases.h"

static const struct
{
  const char *id;
  const char *aliases;
} table[] = {
  { "ah-1", "cobra" },
  { "ah-64", "apache" },
  { "brdm-2-at5", "brdmat5 brdm2at5" },
  { "heavy-mrl", "mlrs m270 bm30 smerch" },
  { "hmmwv", "humvee hummwv" },
  { "light-mrl", "bm21 grad lars lars2" },
  { "m1", "m1abrams" },
  { "m1a1", "m1a1abrams" },
  { "m1a2", "m1a2abrams" },
  { "m2", "m2a1 m2bradley m2a1bradley" },
  { "m3", "m3a1 m3cfv m3a1cfv m3bradley" },
  { "m3a3", "m3a3cfv" },
  { "m901", "itv" },
  { "medium-mrl", "bm27 uragan" },
  { "mt-12", "atgun" },
  { "sp-105", "2s1 gvozdika abbot" },
  { "sp-155", "2s3 akatsiya m109 as90 auf1" },
  { "sp-203", "m110 2s7" },
  { "sp-4.2-mortar", "m106" },
  { "sp-81-mortar", "m125" },
  { "towed-105", "d30 122mmtowed m102 m119 l118" },
  { "towed-155", "fh70 m198 d20" },
  { "zsu-23-4", "shilka" },
};

GStrv
pl_type_list_aliases (const PlStandType *type)
{
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_str_equal (table[i].id, type->id))
      return g_strsplit (table[i].aliases, " ", -1);

  return g_new0 (char *, 1);
}
