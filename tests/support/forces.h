/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign whose forces a test builds and rearranges. */

#pragma once

#include "rules/campaign/pl-levy.h"
#include "rules/campaign/pl-transfers.h"

typedef struct
{
  PlCampaign *ratings;
  GPtrArray *armies;
  PlCampaign *campaign;
  PlRosterEdit *edit; /* always open, on @campaign */
} Forces;

/* With the empty sides Blue and Red. */
Forces *forces_new (int year);
Forces *forces_new_from_example (const char *id);
void forces_free (Forces *self);

/* Takes @campaign, and starts again from it. */
void forces_set_campaign (Forces *self, PlCampaign *campaign);

/* Finishes the edit, saves the campaign and reads it back. */
void forces_commit (Forces *self);

/* The first element of that name, in the edit. */
PlElement forces_find (Forces *self, const char *name);

/* The ids of elements whose names are separated by |. */
GArray *forces_ids (Forces *self, const char *names);

/* The army's first grade, and the usual types. */
PlLevy forces_levy (Forces *self, const char *key);
const PlPattern *forces_pattern (Forces *self, const char *key);

/* A formation of Blue that has the list's own name, or units in @parent. */
PlFormation *forces_raise (Forces *self, const char *key);
void forces_attach (Forces *self, const char *parent, const char *key);

/* The names of an element's children, separated by |. */
void forces_assert_children (Forces *self, const char *parent, const char *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Forces, forces_free)
