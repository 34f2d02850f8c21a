/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-profile.h"

static const PlTerm classes[] = { { "soft" }, { "light" }, { "medium" }, { "heavy" } };
static const PlTerm faces[] = { { "front" }, { "side" }, { "rear" }, { "deck" } };
static const PlTerm sorts[] = { { "gun" }, { "grenades" }, { "rocket" }, { "tripod" } };
static const PlTerm berths[] = {
  { "closed" }, { "ports" }, { "hatches" }, { "open" }, { "on-top" }
};
static const PlTerm trades[] = {
  { "rifleman" }, { "leader" },   { "squad-leader" }, { "medic" },
  { "sniper" },   { "observer" }, { "crew" },         { "commander" }
};

const PlVocabulary pl_classes = PL_VOCABULARY (classes);
const PlVocabulary pl_faces = PL_VOCABULARY (faces);
const PlVocabulary pl_sorts = PL_VOCABULARY (sorts);
const PlVocabulary pl_berths = PL_VOCABULARY (berths);
const PlVocabulary pl_trades = PL_VOCABULARY (trades);

PlProfile *
pl_profile_copy (const PlProfile *self)
{
  PlProfile *copy = g_memdup2 (self, sizeof *self);

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    copy->armaments[i].name = g_strdup (self->armaments[i].name);

  return copy;
}

void
pl_profile_free (PlProfile *self)
{
  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    g_free (self->armaments[i].name);
  g_free (self);
}

gboolean
pl_profile_equal (const PlProfile *a, const PlProfile *b)
{
  const gsize start = offsetof (PlProfile, trade);
  const gsize end = offsetof (PlProfile, has_smoke) + sizeof a->has_smoke;

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    {
      const PlArmament *first = &a->armaments[i];
      const PlArmament *second = &b->armaments[i];

      if (g_strcmp0 (first->name, second->name) != 0 || first->weight != second->weight
          || first->ap != second->ap || first->at != second->at || first->sort != second->sort
          || first->is_one_shot != second->is_one_shot)
        return FALSE;
    }

  return memcmp ((const char *) a + start, (const char *) b + start, end - start) == 0;
}

int
pl_profile_price (const PlProfile *self)
{
  int price = self->trade == PL_TRADE_RIFLEMAN || self->trade == PL_TRADE_CREW ? 2 : 3;

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    {
      const PlArmament *weapon = &self->armaments[i];

      price += (weapon->ap + weapon->at * (int) weapon->weight) / (weapon->is_one_shot ? 3 : 1);
    }
  for (int face = 0; face < PL_N_FACES; face++)
    price += self->plates[face].dice * (int) self->plates[face].die;

  return price;
}
