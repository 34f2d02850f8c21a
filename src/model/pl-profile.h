/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ratings of a figure or a vehicle, in a game where each model is one man or one machine. */

#pragma once

#include "model/pl-tables.h"

#define PL_MAX_ARMAMENTS 3
#define PL_MAX_RATED_DICE 12
#define PL_MAX_CREW 12
#define PL_MAX_SEATS 30

/* Of a weapon, the first being small arms, or of a vehicle, the first being soft-skinned. */
typedef enum
{
  PL_CLASS_SOFT,
  PL_CLASS_LIGHT,
  PL_CLASS_MEDIUM,
  PL_CLASS_HEAVY,
} PlClass;

#define PL_N_CLASSES (PL_CLASS_HEAVY + 1)

typedef enum
{
  PL_FACE_FRONT,
  PL_FACE_SIDE,
  PL_FACE_REAR,
  PL_FACE_DECK,
} PlFace;

#define PL_N_FACES (PL_FACE_DECK + 1)

typedef enum
{
  PL_SORT_GUN,
  PL_SORT_GRENADES,
  PL_SORT_ROCKET, /* or missile: it has a back-blast, and sets off reactive armour */
  PL_SORT_TRIPOD,
} PlSort;

/* How passengers travel. */
typedef enum
{
  PL_BERTH_CLOSED,
  PL_BERTH_PORTS,
  PL_BERTH_HATCHES,
  PL_BERTH_OPEN,
  PL_BERTH_ON_TOP,
} PlBerth;

typedef enum
{
  PL_TRADE_RIFLEMAN,
  PL_TRADE_LEADER,
  PL_TRADE_SQUAD_LEADER,
  PL_TRADE_MEDIC,
  PL_TRADE_SNIPER,
  PL_TRADE_OBSERVER,
  PL_TRADE_CREW,
  PL_TRADE_COMMANDER, /* of a vehicle */
} PlTrade;

/* With no dice of either kind, there is no such weapon. */
typedef struct
{
  char *name; /* or NULL */
  PlClass weight;
  int ap, at; /* dice against personnel, and against vehicles */
  PlSort sort;
  gboolean is_one_shot;
} PlArmament;

typedef struct
{
  int dice;
  PlQuality die;
  gboolean is_reactive;
} PlPlate;

typedef struct
{
  /* A vehicle's main gun comes first. A figure has only its support weapon. */
  PlArmament armaments[PL_MAX_ARMAMENTS];
  PlTrade trade;

  /* Of a vehicle. */
  PlClass weight;
  gboolean is_wheeled;
  PlPlate plates[PL_N_FACES];
  int crew, seats;
  PlBerth berth;
  gboolean is_heavy_hitter, has_sensors, has_smoke;
} PlProfile;

extern const PlVocabulary pl_classes;
extern const PlVocabulary pl_faces;
extern const PlVocabulary pl_sorts;
extern const PlVocabulary pl_berths;
extern const PlVocabulary pl_trades;

PlProfile *pl_profile_copy (const PlProfile *self);

void pl_profile_free (PlProfile *self);

gboolean pl_profile_equal (const PlProfile *a, const PlProfile *b);

/* Our own estimate, for replacements and points caps. A rifleman costs 2. */
int pl_profile_price (const PlProfile *self);

static inline gboolean
pl_armament_exists (const PlArmament *self)
{
  return self->ap + self->at > 0;
}

static inline gboolean
pl_profile_is_crew (const PlProfile *self)
{
  return self->trade >= PL_TRADE_CREW;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlProfile, pl_profile_free)
