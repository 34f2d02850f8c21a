/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-osm-file.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <math.h>

#include "base/pl-error.h"
#include "base/pl-text.h"
#include "store/pl-census.h"
#include "store/pl-osm-graph.h"
#include "store/pl-osm-tags.h"
#include "store/pl-packed-file.h"
#include "store/pl-xml.h"

#define BLOCK_SIZE 65536

/* The middle of a large city is a tenth of either. */
#define MOST_BYTES ((gint64) 2000 * 1000 * 1000)
#define MOST_HELD_BYTES ((gsize) 128 * 1000 * 1000)

/* libxml2 takes minutes over a tag with a million attributes, so no tag may span more than this. */
#define MOST_IDLE_BLOCKS 4

/* OpenStreetMap allows 255 characters, of up to four bytes. */
#define MAX_VALUE 1024

typedef enum
{
  IN_NOTHING,
  IN_NODE,
  IN_WAY,
  IN_RELATION,
  IN_REMARK,
} Context;

typedef struct
{
  PlOsmGraph *graph;
  xmlParserCtxt *parser;
  GError *error;
  int depth;
  GString *remark;
  gsize name_bytes;
  int n_idle_blocks; /* since an element last began */

  /* The object that is being read. */
  Context context;
  PlOsmObject object;
  PlPlace place;
  char name[MAX_VALUE];
  gboolean is_underground;
  gboolean is_multipolygon;
  gboolean is_in_member;
} Reader;

/* libxml2 gives five pointers for each attribute. The last two bound its value. */
typedef struct
{
  const xmlChar **parts;
  int count;
} Attributes;

/* Returns @buffer, which is empty if there is no such attribute. */
static const char *
get (const Attributes *attributes, const char *name, char buffer[MAX_VALUE])
{
  *buffer = '\0';
  for (const xmlChar **part = attributes->parts; part < attributes->parts + 5 * attributes->count;
       part += 5)
    if (part[0][0] == (xmlChar) name[0] && g_str_equal (part[0], name))
      {
        gsize length = MIN ((gsize) (part[4] - part[3]), MAX_VALUE - 1);

        memcpy (buffer, part[3], length);
        buffer[length] = '\0';
        break;
      }

  return buffer;
}

static gboolean
has (const Attributes *attributes, const char *name, const char *value)
{
  char buffer[MAX_VALUE];

  return g_ascii_strcasecmp (get (attributes, name, buffer), value) == 0;
}

static gint64
get_id (const Attributes *attributes, const char *name)
{
  char buffer[MAX_VALUE];

  return g_ascii_strtoll (get (attributes, name, buffer), NULL, 10);
}

static double
get_degrees (const Attributes *attributes, const char *name)
{
  char buffer[MAX_VALUE];
  char *end;
  double degrees = g_ascii_strtod (get (attributes, name, buffer), &end);

  return end > buffer && *g_strchug (end) == '\0' ? degrees : NAN;
}

static PlPlace
get_place (const Attributes *attributes, const char *latitude_name, const char *longitude_name)
{
  double latitude = get_degrees (attributes, latitude_name);
  double longitude = fabs (latitude) <= 90 ? get_degrees (attributes, longitude_name) : NAN;

  return fabs (longitude) <= 180 ? pl_place_make (latitude, longitude)
                                 : (PlPlace){ PL_OSM_NOWHERE };
}

/* Takes @error. */
static void
fail (Reader *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);

  xmlStopParser (self->parser);
}

static GError *
foreign_error_new (void)
{
  return g_error_new_literal (
      PL_ERROR, PL_ERROR_FOREIGN,
      _ ("This is not OpenStreetMap XML. Use Export on openstreetmap.org, or ask Overpass for XML and not JSON."));
}

static GError *
excess_error_new (void)
{
  return g_error_new_literal (
      PL_ERROR, PL_ERROR_REFUSED,
      _ ("The file covers far more than a table needs. Download or cut out an extract of about 15 km square."));
}

/* JOSM writes one for each download. */
static void
read_bounds (PlOsmGraph *graph, const Attributes *attributes)
{
  PlLandscape *landscape = graph->landscape;
  PlPlace low = get_place (attributes, "minlat", "minlon");
  PlPlace high = get_place (attributes, "maxlat", "maxlon");

  if (low.latitude == PL_OSM_NOWHERE || high.latitude == PL_OSM_NOWHERE)
    return;

  if (graph->has_bounds)
    {
      low = (PlPlace){ MIN (low.latitude, landscape->south_west.latitude),
                       MIN (low.longitude, landscape->south_west.longitude) };
      high = (PlPlace){ MAX (high.latitude, landscape->north_east.latitude),
                        MAX (high.longitude, landscape->north_east.longitude) };
    }

  landscape->south_west = low;
  landscape->north_east = high;
  graph->has_bounds = TRUE;
}

static void
begin_object (Reader *self, const char *element, const Attributes *attributes)
{
  PlOsmGraph *graph = self->graph;
  Context context = g_str_equal (element, "node")       ? IN_NODE
                    : g_str_equal (element, "way")      ? IN_WAY
                    : g_str_equal (element, "relation") ? IN_RELATION
                    : g_str_equal (element, "remark")   ? IN_REMARK
                                                        : IN_NOTHING;

  if (g_str_equal (element, "bounds"))
    read_bounds (graph, attributes);

  if (has (attributes, "action", "delete") || has (attributes, "visible", "false"))
    {
      graph->n_deleted++;
      return;
    }

  self->context = context;
  self->object =
      (PlOsmObject){ get_id (attributes, "id"),
                     .first = context == IN_WAY ? graph->mentions->len : graph->members->len };
  self->place = get_place (attributes, "lat", "lon");
  *self->name = '\0';
  self->is_underground = FALSE;
  self->is_multipolygon = FALSE;
}

static void
read_tag (Reader *self, const Attributes *attributes)
{
  char key[MAX_VALUE];
  char value[MAX_VALUE];

  get (attributes, "k", key);
  get (attributes, "v", value);

  if (g_str_equal (key, "name"))
    g_strlcpy (self->name, value, sizeof self->name);
  else if (g_str_equal (key, "type"))
    self->is_multipolygon = g_ascii_strcasecmp (value, "multipolygon") == 0;
  else if (g_str_equal (key, "tunnel"))
    self->is_underground = g_str_equal (value, "yes");
  else
    self->object.land = pl_osm_tag_choose (self->object.land, pl_osm_tag_read (key, value));
}

static void
read_mention (Reader *self, const Attributes *attributes)
{
  GArray *members = self->graph->members;
  PlOsmNode node = { get_id (attributes, "ref"), get_place (attributes, "lat", "lon") };

  g_array_append_val (self->graph->mentions, node);
  if (self->context == IN_WAY)
    self->object.count++;
  else
    g_array_index (members, PlOsmObject, members->len - 1).count++;
}

static void
read_member (Reader *self, const Attributes *attributes)
{
  PlOsmObject member = { get_id (attributes, "ref"), .first = self->graph->mentions->len,
                         .is_hole = has (attributes, "role", "inner") };

  g_array_append_val (self->graph->members, member);
  self->object.count++;
  self->is_in_member = TRUE;
}

static void
element_started (void *data,
                 const xmlChar *name,
                 const xmlChar *prefix,
                 const xmlChar *uri,
                 int n_namespaces,
                 const xmlChar **namespaces,
                 int n_attributes,
                 int n_defaulted,
                 const xmlChar **parts)
{
  Reader *self = data;
  const char *element = (const char *) name;
  const Attributes attributes = { parts, n_attributes };

  self->depth++;
  self->n_idle_blocks = 0;
  if ((self->depth == 1 && !g_str_equal (element, "osm")) || self->depth > PL_MAX_XML_DEPTH
      || n_attributes + n_namespaces > PL_MAX_XML_ATTRIBUTES)
    fail (self, foreign_error_new ());
  else if (self->depth == 2)
    begin_object (self, element, &attributes);
  else if (g_str_equal (element, "nd") && (self->context == IN_WAY || self->is_in_member))
    read_mention (self, &attributes);
  else if (g_str_equal (element, "tag") && self->context != IN_NOTHING)
    read_tag (self, &attributes);
  else if (g_str_equal (element, "member") && self->context == IN_RELATION
           && has (&attributes, "type", "way"))
    read_member (self, &attributes);
}

/* Only places and rivers are labelled. */
static const char *
keep_name (Reader *self)
{
  g_autofree char *name = NULL;

  if (!pl_land_is_point (self->object.land) && self->object.land != PL_LAND_RIVER)
    return NULL;

  name = pl_text_tidy (self->name);
  self->name_bytes += strlen (name) + 4 * sizeof name;

  return *name != '\0' ? g_string_chunk_insert_const (self->graph->landscape->names, name) : NULL;
}

static void
end_node (Reader *self)
{
  PlLandscape *landscape = self->graph->landscape;
  PlOsmNode node = { self->object.id, self->place };

  if (node.place.latitude == PL_OSM_NOWHERE)
    return;

  g_array_append_val (self->graph->nodes, node);
  if (pl_land_is_point (self->object.land) || self->object.land == PL_LAND_BUILDING)
    {
      pl_landscape_begin (landscape,
                          pl_land_is_point (self->object.land) ? self->object.land : PL_LAND_HOUSE,
                          self->object.name);
      pl_landscape_begin_strand (landscape, FALSE);
      pl_landscape_add_place (landscape, node.place);
    }
}

static void
element_ended (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;

  if (--self->depth == 2)
    self->is_in_member = FALSE;
  if (self->depth != 1 || self->context == IN_NOTHING)
    return;

  /* A stream goes on through its culverts, but a road in a tunnel is not on the table. */
  if (self->is_underground && self->object.land >= PL_LAND_HIGHWAY)
    self->object.land = PL_LAND_NONE;
  self->object.name = keep_name (self);

  if (self->context == IN_NODE)
    end_node (self);
  else if (self->context == IN_WAY)
    g_array_append_val (self->graph->ways, self->object);
  else if (self->context == IN_RELATION && self->is_multipolygon)
    g_array_append_val (self->graph->relations, self->object);

  self->context = IN_NOTHING;
}

static void
text_found (void *data, const xmlChar *text, int length)
{
  Reader *self = data;

  if (self->context == IN_REMARK && self->remark->len < MAX_VALUE)
    g_string_append_len (self->remark, (const char *) text, MIN (length, MAX_VALUE));
}

/* With no document type there are no entities to expand but XML's own. */
static void
doctype_found (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  fail (data, foreign_error_new ());
}

static void
problem_found (void *data, PlXmlReport *problem)
{
  Reader *self = data;
  g_autofree char *cause = pl_text_tidy (problem->message != NULL ? problem->message : "");

  if (problem->level < XML_ERR_FATAL || self->error != NULL)
    return;

  self->error =
      self->depth == 0 && self->graph->nodes->len + self->graph->ways->len == 0
          ? foreign_error_new ()
          : g_error_new (PL_ERROR, PL_ERROR_DAMAGED,
                         _ ("The file is damaged or cut short at line %d (%s). Download it again."),
                         problem->line, cause);
}

static gboolean
is_pbf (const char *block, gssize size)
{
  static const char mark[] = "OSMHeader";
  const int offset = 6;

  return size > offset + (gssize) sizeof mark
         && memcmp (block + offset, mark, sizeof mark - 1) == 0;
}

static GError *
pbf_error_new (void)
{
  return g_error_new_literal (
      PL_ERROR, PL_ERROR_FOREIGN,
      _ ("This is a .pbf file, and Phaseline reads only .osm XML. Cut your area out and convert it with “osmium extract -b WEST,SOUTH,EAST,NORTH in.osm.pbf -o out.osm”, or use Export on openstreetmap.org."));
}

static void
feed (Reader *self, PlPackedFile *packed, const PlProgress *progress)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gint64 total = 0;

  while (self->error == NULL
         && pl_progress_report (progress, pl_packed_file_fraction (packed), &self->error))
    {
      gssize size = pl_packed_file_read (packed, block, BLOCK_SIZE, &self->error);

      if (total == 0 && is_pbf (block, size))
        fail (self, pbf_error_new ());
      else if (size >= 0)
        xmlParseChunk (self->parser, block, (int) size, size == 0);
      if (size <= 0)
        return;

      total += size;
      if (total > MOST_BYTES
          || pl_osm_graph_measure (self->graph) + self->name_bytes > MOST_HELD_BYTES)
        fail (self, excess_error_new ());
      else if (size == BLOCK_SIZE && ++self->n_idle_blocks > MOST_IDLE_BLOCKS)
        fail (self, foreign_error_new ());
    }
}

static void
parse (Reader *self, PlPackedFile *packed, const PlProgress *progress)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = element_started,
    .endElementNs = element_ended,
    .characters = text_found,
    .internalSubset = doctype_found,
    .serror = problem_found,
  };

  self->parser = xmlCreatePushParserCtxt (&handler, self, NULL, 0, NULL);
  xmlCtxtUseOptions (self->parser, XML_PARSE_NONET | XML_PARSE_NOENT);
  feed (self, packed, progress);
  xmlFreeParserCtxt (self->parser);
}

PlLandscape *
pl_osm_file_read (GFile *file, const PlProgress *progress, GError **error)
{
  g_autoptr (PlPackedFile) packed = pl_packed_file_open (file, error);
  g_autoptr (GString) remark = g_string_new (NULL);
  g_autofree char *said = NULL;
  g_auto (PlOsmGraph) graph = { 0 };
  Reader reader = { &graph, .remark = remark };
  const char *name;

  pl_osm_graph_init (&graph);
  if (packed == NULL)
    return NULL;

  name = pl_packed_file_next (packed, &reader.error);
  if (name != NULL)
    parse (&reader, packed, progress);
  if (name != NULL && g_str_has_suffix (name, ".pbf")
      && g_error_matches (reader.error, PL_ERROR, PL_ERROR_FOREIGN))
    {
      g_error_free (reader.error);
      reader.error = pbf_error_new ();
    }
  if (reader.error == NULL && !pl_osm_graph_resolve (&graph))
    reader.error = excess_error_new ();
  if (reader.error != NULL)
    {
      g_propagate_error (error, reader.error);
      return NULL;
    }

  said = pl_text_tidy (remark->str);
  if (*said != '\0')
    g_ptr_array_add (graph.landscape->notes,
                     g_strdup_printf (_ ("Overpass may have stopped early. It says: %s"), said));
  if (graph.landscape->places->len > 0)
    return g_steal_pointer (&graph.landscape);

  g_set_error (
      error, PL_ERROR, PL_ERROR_NOT_FOUND, "%s%s%s",
      graph.ways->len > 0 && graph.nodes->len == 0
          ? _ (
              "The file has ways, but not their nodes. Ask Overpass for “out geom”, or use Export on openstreetmap.org.")
          : _ (
              "The area is empty: the file has no woods, towns, water or roads. Download an extract of a larger area."),
      *said != '\0' ? "\n" : "", said);

  return NULL;
}
