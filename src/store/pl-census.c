/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-census.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>

#include "base/pl-error.h"
#include "store/pl-xml.h"

#define BLOCK_SIZE 65536

#define MAX_ELEMENTS 3000000
#define MAX_COMMENTS 100000
#define MAX_VALUE_BYTES 200000
#define MAX_POINTS_BYTES 4000000
#define MAX_TEXT_BYTES 1000000

/* libxml2 compares each attribute of a tag with every other before it tells us of any. So a tag
 * that is still open after this many equals signs is not left to finish. */
#define MAX_OPEN_SIGNS 40000

static const char *const roots[] = { "phaseline", "army", "terrain-box", NULL };

/* Those that are large in memory, or that are compared with each other. */
static const struct
{
  const char *name;
  int most;
  gboolean is_per_parent;
} quotas[] = {
  { "order", 200000 },       { "stand", 200000 },      { "unit", 200000 },
  { "entry", 200000 },       { "feature", 500000 },    { "type", 20000 },
  { "side", 1000, TRUE },    { "scenario", 1000 },     { "ending", 1000 },
  { "piece", 10000 },        { "player", 1000, TRUE }, { "opening", 20000, TRUE },
  { "place", 10000, TRUE },  { "call", 10000, TRUE },  { "pledge", 10000, TRUE },
  { "posted", 20000, TRUE }, { "claim", 20000, TRUE }, { "guns", 10000, TRUE },
};

typedef struct
{
  xmlParserCtxt *parser;
  GError *error;
  gboolean is_done;
  int depth;
  int n_elements, n_comments, n_open_signs;
  gsize text_bytes;
  const xmlChar *names[G_N_ELEMENTS (quotas)]; /* in the parser's dictionary */
  int counts[G_N_ELEMENTS (quotas)];
  int depths[G_N_ELEMENTS (quotas)]; /* at which each was last seen */
} Census;

GError *
pl_census_size_error_new (void)
{
  return g_error_new (PL_ERROR, PL_ERROR_REFUSED,
                      _ ("The file is over %d MB, which is more than Phaseline can open."),
                      PL_MAX_FILE_MEGABYTES);
}

GError *
pl_census_doctype_error_new (void)
{
  return g_error_new_literal (
      PL_ERROR, PL_ERROR_FOREIGN,
      _ ("This is not a Phaseline file: it has a document type declaration."));
}

static void
stop (Census *self)
{
  self->is_done = TRUE;
  xmlStopParser (self->parser);
}

static void refuse (Census *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
refuse (Census *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (PL_ERROR, PL_ERROR_REFUSED, format, arguments);
  va_end (arguments);

  self->is_done = TRUE;
}

static int
line (const Census *self)
{
  return xmlSAX2GetLineNumber (self->parser);
}

static void
refuse_attributes (Census *self)
{
  refuse (self, _ ("The element at line %d has more than %d attributes, which is the limit."),
          line (self), PL_MAX_XML_ATTRIBUTES);
}

static void
refuse_text (Census *self, int most)
{
  refuse (self, _ ("The text at line %d is longer than %d bytes, which is the limit."), line (self),
          most);
}

static void
count_element (Census *self, const xmlChar *name)
{
  if (++self->n_elements > MAX_ELEMENTS)
    refuse (self, _ ("By line %d the file has more than %d elements, which is the limit."),
            line (self), MAX_ELEMENTS);

  for (gsize i = 0; i < G_N_ELEMENTS (quotas); i++)
    if (name == self->names[i])
      {
        self->depths[i] = self->depth;
        if (++self->counts[i] > quotas[i].most)
          refuse (self, _ ("By line %d there are more than %d “%s” elements, which is the limit."),
                  line (self), quotas[i].most, quotas[i].name);
      }
    else if (quotas[i].is_per_parent && self->depth < self->depths[i])
      {
        self->counts[i] = 0;
      }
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
  Census *self = data;

  self->n_open_signs = 0;
  self->text_bytes = 0;

  if (++self->depth > PL_MAX_XML_DEPTH)
    refuse (self, _ ("At line %d elements are nested more than %d deep, which is the limit."),
            line (self), PL_MAX_XML_DEPTH);
  if (n_attributes + n_namespaces > PL_MAX_XML_ATTRIBUTES)
    refuse_attributes (self);
  count_element (self, name);

  /* Five pointers for each attribute. The last two bound its value. */
  for (int i = 0; i < 5 * n_attributes; i += 5)
    if (parts[i + 4] - parts[i + 3] > MAX_VALUE_BYTES)
      {
        int most = g_str_equal (parts[i], "points") ? MAX_POINTS_BYTES : MAX_VALUE_BYTES;

        if (parts[i + 4] - parts[i + 3] > most)
          refuse_text (self, most);
      }

  if (self->depth == 1 && !g_strv_contains (roots, (const char *) name))
    stop (self);
}

static void
element_ended (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Census *self = data;

  self->depth--;
  self->text_bytes = 0;
}

static void
text_found (void *data, const xmlChar *text, int length)
{
  Census *self = data;

  self->n_open_signs = 0;
  self->text_bytes += (gsize) length;
  if (self->text_bytes > MAX_TEXT_BYTES)
    refuse_text (self, MAX_TEXT_BYTES);
}

/* Those in front of the root are all held at once, so they count as one text. */
static void
comment_found (void *data, const xmlChar *text)
{
  Census *self = data;

  text_found (self, text, xmlStrlen (text));
  if (++self->n_comments > MAX_COMMENTS)
    refuse (self, _ ("By line %d the file has more than %d comments, which is the limit."),
            line (self), MAX_COMMENTS);
}

static void
instruction_found (void *data, const xmlChar *target, const xmlChar *text)
{
  comment_found (data, text);
}

static void
doctype_found (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Census *self = data;

  if (self->error == NULL)
    self->error = pl_census_doctype_error_new ();
  stop (self);
}

/* The reader will stop at the same place, and say why. */
static void
problem_found (void *data, PlXmlReport *problem)
{
  if (problem->level == XML_ERR_FATAL)
    ((Census *) data)->is_done = TRUE;
}

static void
feed (Census *self, GInputStream *stream)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gssize size;

  while (!self->is_done
         && (size = g_input_stream_read (stream, block, BLOCK_SIZE, NULL, &self->error)) >= 0)
    {
      for (gssize i = 0; i < size; i++)
        self->n_open_signs += block[i] == '=';

      xmlParseChunk (self->parser, block, (int) size, size == 0);
      if (!self->is_done && self->n_open_signs > MAX_OPEN_SIGNS)
        refuse_attributes (self);
      self->is_done |= size == 0;
    }
}

static GError *
count (GInputStream *stream)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = element_started,
    .endElementNs = element_ended,
    .characters = text_found,
    .comment = comment_found,
    .processingInstruction = instruction_found,
    .internalSubset = doctype_found,
    .serror = problem_found,
  };
  Census self = { 0 };

  self.parser = xmlCreatePushParserCtxt (&handler, &self, NULL, 0, NULL);
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
  for (gsize i = 0; i < G_N_ELEMENTS (quotas); i++)
    self.names[i] = xmlDictLookup (self.parser->dict, BAD_CAST quotas[i].name, -1);

  feed (&self, stream);
  xmlFreeParserCtxt (self.parser);

  return self.error;
}

gboolean
pl_census_take (GInputStream *stream, GError **error)
{
  GSeekable *seekable = G_IS_SEEKABLE (stream) ? G_SEEKABLE (stream) : NULL;
  GError *failure;
  goffset start, size;

  if (seekable == NULL || !g_seekable_can_seek (seekable))
    return TRUE;

  start = g_seekable_tell (seekable);
  if (!g_seekable_seek (seekable, 0, G_SEEK_END, NULL, NULL))
    return TRUE;

  size = g_seekable_tell (seekable) - start;
  if (!g_seekable_seek (seekable, start, G_SEEK_SET, NULL, error))
    return FALSE;

  failure =
      size > (goffset) PL_MAX_FILE_MEGABYTES << 20 ? pl_census_size_error_new () : count (stream);
  if (failure == NULL)
    return g_seekable_seek (seekable, start, G_SEEK_SET, NULL, error);

  g_propagate_error (error, failure);

  return FALSE;
}
