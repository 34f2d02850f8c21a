/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A map with FFT2's terrain and no battle, to be measured. Plain numbers are inches. */

#pragma once

#include "model/pl-campaign.h"
#include "survey/pl-base.h"
#include "survey/pl-route.h"

typedef struct
{
  PlCampaign *ratings;
  PlSetting setting;
  PlMap *map;
} Field;

/* An empty table 6' by 4'. */
Field *field_new (void);
void field_free (Field *self);

/* Takes away the features and the options. */
void field_clear (Field *self);
void field_set_option (Field *self, int option);
int field_terrain (const Field *self, const char *id);

/* These return the new feature. The first lays a rectangle or, for linear terrain, the line between
 * its corners. */
int field_lay (Field *self, const char *terrain, double x1, double y1, double x2, double y2);
int field_draw (Field *self, const char *terrain, const PlPoint *points, int n_points);

/* A shape with lobes and bays, between a third of @radius and all of it from @centre. The same
 * @seed gives the same shape, however finely it is drawn. */
int field_lay_blob (
    Field *self, const char *terrain, guint32 seed, PlPoint centre, double radius, int n_points);

/* A line that winds from @start, likewise. */
int field_lay_winding (
    Field *self, const char *terrain, guint32 seed, PlPoint start, double length, int n_points);

/* 8' by 6', or about 10 km by 7. Its 200 features have 2,000 vertices at a @detail of 1. */
void field_lay_landscape (Field *self, int detail);

PlPoint field_random_point (const Field *self, GRand *rand);

PlLength inches (double length);
PlPoint at (double x, double y);

/* ¾" by 1". */
PlBase vehicle_base (PlPoint centre, int degrees);

PlTraveller traveller_of (PlMobility mobility, double allowance);

/* Of the whole path by pl_route_walk(), or PL_NONE if it is barred. */
PlLength field_walk (const Field *self, const PlTraveller *traveller, const PlPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Field, field_free)
