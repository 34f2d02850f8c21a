/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A cursor over an XML document that either reads or writes. Each part of the format is described
 * once, in calls that work both ways, so that the two directions cannot drift apart.
 *
 * Writing never changes what its pointers point to. The first error sticks: from then on nothing
 * is read, and every loop ends. */

#pragma once

#include <gio/gio.h>
#include <libxml/parser.h>

#include "base/pl-geometry.h"
#include "base/pl-vocabulary.h"

/* libxml2 2.12 made the error const. */
#if LIBXML_VERSION >= 21200
typedef const xmlError PlXmlReport;
#else
typedef xmlError PlXmlReport;
#endif

typedef struct _PlXml PlXml;

/* Any element, attribute or text that is not asked for is an error. */
PlXml *pl_xml_new_reader (GInputStream *stream);
PlXml *pl_xml_new_writer (void);
void pl_xml_free (PlXml *self);

gboolean pl_xml_is_reading (const PlXml *self);
gboolean pl_xml_is_sound (const PlXml *self);

/* Reads to the end, and reports the first thing that was wrong. */
gboolean pl_xml_finish_reading (PlXml *self, GError **error);
GBytes *pl_xml_finish_writing (PlXml *self);

/* Records a damaged file, with the current line. */
void pl_xml_fail (PlXml *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For a fault that shows only further on: the line of the element that was last entered, and a way
 * to make that the current one again. */
int pl_xml_line (const PlXml *self);
void pl_xml_blame_line (PlXml *self, int line);

/* Takes @error. */
void pl_xml_fail_with (PlXml *self, GError *error);

/* Goes into the next element if it is called @name or, when writing, if @wanted. Its attributes
 * come before anything inside it. */
gboolean pl_xml_enter (PlXml *self, const char *name, gboolean wanted);

/* The same for an element that must be there. */
gboolean pl_xml_require (PlXml *self, const char *name);

/* The same for an element with any name in @names. */
gboolean pl_xml_enter_one_of (PlXml *self, const PlVocabulary *names, int *which, gboolean wanted);
void pl_xml_leave (PlXml *self);

/* Whether to go on to an optional attribute: it is there or, when writing, it is @wanted. */
gboolean pl_xml_has (PlXml *self, const char *name, gboolean wanted);

/* Attributes. Reading a string allocates it. */
void pl_xml_string (PlXml *self, const char *name, char **value);
void pl_xml_id (PlXml *self, const char *name, char **value);              /* one word */
void pl_xml_optional_string (PlXml *self, const char *name, char **value); /* NULL if left out */
void pl_xml_int (PlXml *self, const char *name, int *value, int min, int max);
/* For a count or a place that play adds to. One that has gone out of range is written as the
 * nearest that is in it, so that whatever was opened can be saved. */
void pl_xml_saturating_int (PlXml *self, const char *name, int *value, int min, int max);
void pl_xml_term (PlXml *self, const char *name, const PlVocabulary *terms, int *value);
/* These two leave out a value of 0, and change nothing if they read none. */
void pl_xml_optional_int (PlXml *self, const char *name, int *value, int min, int max);
void pl_xml_optional_term (PlXml *self, const char *name, const PlVocabulary *terms, int *value);

void pl_xml_flag (PlXml *self, const char *name, gboolean *value);
void pl_xml_point (PlXml *self, PlPoint *value);
void pl_xml_facing (PlXml *self, PlAngle *value);

/* The "points" of an outline that owns them, and knows whether it is closed. */
void pl_xml_outline (PlXml *self, PlOutline *outline);

/* Whether the next element is called @name or, when writing, it is @wanted. */
gboolean pl_xml_comes_next (PlXml *self, const char *name, gboolean wanted);

/* A whole element of text. */
void pl_xml_text (PlXml *self, const char *name, char **value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlXml, pl_xml_free)
