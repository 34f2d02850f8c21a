/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-xml.h"

#include <glib/gi18n.h>
#include <libxml/xmlreader.h>
#include <libxml/xmlwriter.h>

#include "base/pl-error.h"
#include "store/pl-census.h"

#define TAIL_LENGTH 256

struct _PlXml
{
  xmlTextWriter *writer;
  xmlBuffer *buffer;

  xmlTextReader *reader;
  GInputStream *stream;
  gsize size;
  gboolean drained;       /* the stream has ended */
  GString *tail;          /* its last few bytes */
  gboolean peeked;        /* the reader is on a tag that has not been entered or left */
  gboolean empty;         /* the current element is <like-this/> */
  GString *text;          /* so far, while in an element of text */
  const xmlNode *element; /* the one just entered, for as long as its attributes can be read */
  guint64 attributes_read;
  int line;
  GError *error;
};

gboolean
pl_xml_is_reading (const PlXml *self)
{
  return self->writer == NULL;
}

gboolean
pl_xml_is_sound (const PlXml *self)
{
  return self->error == NULL;
}

void
pl_xml_fail_with (PlXml *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

static GError *
damage_at (int line, const char *cause)
{
  return g_error_new (PL_ERROR, PL_ERROR_DAMAGED, _ ("The file is damaged at line %d: %s"), line,
                      cause);
}

int
pl_xml_line (const PlXml *self)
{
  return self->line;
}

void
pl_xml_blame_line (PlXml *self, int line)
{
  self->line = line;
}

void
pl_xml_fail (PlXml *self, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  pl_xml_fail_with (self, damage_at (self->line, cause));
}

static int
read_stream (void *data, char *buffer, int length)
{
  PlXml *self = data;
  GError *error = NULL;
  gssize n_read = g_input_stream_read (self->stream, buffer, length, NULL, &error);

  self->size += MAX (n_read, 0);
  self->drained = n_read == 0;
  if (self->size > (gsize) PL_MAX_FILE_MEGABYTES << 20 && error == NULL)
    error = pl_census_size_error_new ();
  if (error == NULL)
    {
      g_string_append_len (self->tail, buffer, n_read);
      g_string_erase (self->tail, 0, MAX ((gssize) self->tail->len - TAIL_LENGTH, 0));
      return (int) n_read;
    }

  pl_xml_fail_with (self, error);

  return -1;
}

static void
report (void *data, PlXmlReport *problem)
{
  PlXml *self = data;
  g_autofree char *cause = g_utf8_make_valid (problem->message != NULL ? problem->message : "", -1);

  g_strstrip (g_strdelimit (cause, "\n", ' '));

  if (problem->level < XML_ERR_ERROR)
    return;

  if (self->size == 0)
    {
      pl_xml_fail_with (self,
                        g_error_new_literal (PL_ERROR, PL_ERROR_DAMAGED, _ ("The file is empty.")));
    }
  else if (problem->code == XML_ERR_DOCUMENT_EMPTY)
    {
      pl_xml_fail_with (self,
                        g_error_new_literal (PL_ERROR, PL_ERROR_FOREIGN,
                                             _ ("This is not a Phaseline file: it is not XML.")));
    }
  else if (self->drained
           && g_strrstr_len (self->tail->str, (gssize) self->tail->len, "</phaseline>") == NULL)
    {
      pl_xml_fail_with (
          self,
          g_error_new (PL_ERROR, PL_ERROR_DAMAGED,
                       _ ("The file is cut short: it stops at line %d, before the campaign ends."),
                       problem->line));
    }
  else
    {
      pl_xml_fail_with (self, damage_at (problem->line, cause));
    }
}

PlXml *
pl_xml_new_reader (GInputStream *stream)
{
  PlXml *self = g_new0 (PlXml, 1);

  self->stream = stream;
  self->tail = g_string_new (NULL);
  pl_census_take (stream, &self->error);
  self->reader = xmlReaderForIO (read_stream, NULL, self, NULL, NULL,
                                 XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_COMPACT);
  xmlTextReaderSetStructuredErrorHandler (self->reader, report, self);

  return self;
}

PlXml *
pl_xml_new_writer (void)
{
  PlXml *self = g_new0 (PlXml, 1);

  self->buffer = xmlBufferCreate ();
  xmlBufferSetAllocationScheme (self->buffer, XML_BUFFER_ALLOC_DOUBLEIT);
  self->writer = xmlNewTextWriterMemory (self->buffer, 0);
  xmlTextWriterSetIndent (self->writer, 1);
  xmlTextWriterStartDocument (self->writer, NULL, "UTF-8", NULL);

  return self;
}

void
pl_xml_free (PlXml *self)
{
  g_clear_pointer (&self->writer, xmlFreeTextWriter);
  g_clear_pointer (&self->buffer, xmlBufferFree);
  g_clear_pointer (&self->reader, xmlFreeTextReader);
  if (self->tail != NULL)
    g_string_free (self->tail, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

static void
note_line (PlXml *self)
{
  self->line = (int) xmlGetLineNo (xmlTextReaderCurrentNode (self->reader));
}

/* A misspelt attribute would otherwise be lost at the next save. */
static void
end_attributes (PlXml *self)
{
  guint64 read = self->attributes_read;

  for (const xmlAttr *next = self->element != NULL ? self->element->properties : NULL;
       next != NULL && pl_xml_is_sound (self); next = next->next, read >>= 1)
    if ((read & 1) == 0)
      pl_xml_fail (self, _ ("the attribute “%s” does not belong here"), (const char *) next->name);

  self->element = NULL;
}

/* Moves to the next tag, if it is not there yet. Returns whether that opens an element. */
static gboolean
peek (PlXml *self)
{
  end_attributes (self);

  while (!self->peeked && pl_xml_is_sound (self))
    {
      gboolean is_text;
      int type;

      if (xmlTextReaderRead (self->reader) != 1)
        {
          pl_xml_fail (self, _ ("it cannot be read as XML"));
          break;
        }

      /* Reading an attribute expands entities whatever the flags, so none may be declared. */
      type = xmlTextReaderNodeType (self->reader);
      if (type == XML_READER_TYPE_DOCUMENT_TYPE)
        pl_xml_fail_with (self, pl_census_doctype_error_new ());

      is_text = type == XML_READER_TYPE_TEXT || type == XML_READER_TYPE_CDATA;
      if (self->text == NULL && is_text)
        pl_xml_fail (self, _ ("there is text where none belongs"));
      else if (self->text != NULL
               && (is_text || type == XML_READER_TYPE_WHITESPACE
                   || type == XML_READER_TYPE_SIGNIFICANT_WHITESPACE))
        g_string_append (self->text, (const char *) xmlTextReaderConstValue (self->reader));

      self->peeked = type == XML_READER_TYPE_ELEMENT || type == XML_READER_TYPE_END_ELEMENT;
    }

  return pl_xml_is_sound (self) && xmlTextReaderNodeType (self->reader) == XML_READER_TYPE_ELEMENT;
}

static const char *
next_name (PlXml *self)
{
  return !self->empty && peek (self) ? (const char *) xmlTextReaderConstName (self->reader) : NULL;
}

gboolean
pl_xml_enter (PlXml *self, const char *name, gboolean wanted)
{
  if (!pl_xml_is_reading (self))
    return wanted && xmlTextWriterStartElement (self->writer, BAD_CAST name) >= 0;

  if (g_strcmp0 (next_name (self), name) != 0)
    return FALSE;

  self->peeked = FALSE;
  self->empty = xmlTextReaderIsEmptyElement (self->reader);
  self->element = xmlTextReaderCurrentNode (self->reader);
  self->attributes_read = 0;
  note_line (self);

  return TRUE;
}

gboolean
pl_xml_require (PlXml *self, const char *name)
{
  if (pl_xml_enter (self, name, TRUE))
    return TRUE;

  pl_xml_fail (self, _ ("“%s” is missing"), name);

  return FALSE;
}

gboolean
pl_xml_enter_one_of (PlXml *self, const PlVocabulary *names, int *which, gboolean wanted)
{
  if (pl_xml_is_reading (self))
    {
      const char *name = next_name (self);

      *which = name != NULL ? pl_vocabulary_find (names, name) : PL_NONE;
      wanted = *which != PL_NONE;
    }

  return wanted && pl_xml_enter (self, pl_vocabulary_name (names, *which), TRUE);
}

void
pl_xml_leave (PlXml *self)
{
  const char *stray;

  if (!pl_xml_is_reading (self))
    {
      xmlTextWriterEndElement (self->writer);
      return;
    }

  end_attributes (self);
  stray = next_name (self);
  if (stray != NULL)
    {
      note_line (self);
      pl_xml_fail (self, _ ("the element “%s” does not belong here"), stray);
    }

  self->peeked = FALSE;
  self->empty = FALSE;
}

gboolean
pl_xml_finish_reading (PlXml *self, GError **error)
{
  while (pl_xml_is_sound (self) && xmlTextReaderRead (self->reader) == 1)
    continue;

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (self->error));

  return FALSE;
}

GBytes *
pl_xml_finish_writing (PlXml *self)
{
  xmlTextWriterEndDocument (self->writer);

  return g_bytes_new (xmlBufferContent (self->buffer), xmlBufferLength (self->buffer));
}

/* No entities can be declared, so a value is a single text node. It lasts until the next tag. */
static const char *
get_attribute (PlXml *self, const char *name)
{
  guint64 bit = 1;

  for (const xmlAttr *next =
           self->element != NULL && pl_xml_is_sound (self) ? self->element->properties : NULL;
       next != NULL; next = next->next, bit <<= 1)
    if (next->name[0] == (xmlChar) name[0] && next->ns == NULL
        && strcmp ((const char *) next->name, name) == 0)
      {
        self->attributes_read |= bit;
        return next->children != NULL ? (const char *) next->children->content : "";
      }

  return NULL;
}

static const char *
require_attribute (PlXml *self, const char *name)
{
  const char *value = get_attribute (self, name);

  if (value == NULL)
    pl_xml_fail (self, _ ("“%s” is missing"), name);

  return value != NULL ? value : "";
}

gboolean
pl_xml_has (PlXml *self, const char *name, gboolean wanted)
{
  return pl_xml_is_reading (self) ? get_attribute (self, name) != NULL : wanted;
}

static void
put_attribute (PlXml *self, const char *name, const char *value)
{
  xmlTextWriterWriteAttribute (self->writer, BAD_CAST name, BAD_CAST value);
}

void
pl_xml_string (PlXml *self, const char *name, char **value)
{
  if (!pl_xml_is_reading (self))
    {
      put_attribute (self, name, *value);
      return;
    }

  g_free (*value);
  *value = g_strdup (require_attribute (self, name));
}

void
pl_xml_id (PlXml *self, const char *name, char **value)
{
  pl_xml_string (self, name, value);
  if (pl_xml_is_reading (self) && xmlValidateNMToken (BAD_CAST * value, FALSE) != 0)
    pl_xml_fail (self, _ ("“%s” is “%s”, but must be one word"), name, *value);
}

void
pl_xml_optional_string (PlXml *self, const char *name, char **value)
{
  if (pl_xml_has (self, name, *value != NULL))
    pl_xml_string (self, name, value);
}

void
pl_xml_int (PlXml *self, const char *name, int *value, int min, int max)
{
  const char *text;
  gint64 number;
  char *end;

  if (!pl_xml_is_reading (self))
    {
      xmlTextWriterWriteFormatAttribute (self->writer, BAD_CAST name, "%d", *value);
      return;
    }

  text = require_attribute (self, name);
  number = g_ascii_strtoll (text, &end, 10);
  if (end == text || end[strspn (end, " ")] != '\0' || number < min || number > max)
    {
      pl_xml_fail (self, _ ("“%s” is “%s”, but must be a whole number from %d to %d"), name, text,
                   min, max);
      number = min;
    }
  *value = (int) number;
}

void
pl_xml_saturating_int (PlXml *self, const char *name, int *value, int min, int max)
{
  int nearest = CLAMP (*value, min, max);

  pl_xml_int (self, name, pl_xml_is_reading (self) ? value : &nearest, min, max);
}

void
pl_xml_term (PlXml *self, const char *name, const PlVocabulary *terms, int *value)
{
  g_autofree char *text = NULL;

  if (!pl_xml_is_reading (self))
    {
      put_attribute (self, name, pl_vocabulary_name (terms, *value));
      return;
    }

  text = g_strdup (require_attribute (self, name));
  *value = pl_vocabulary_find (terms, g_strstrip (text));
  if (*value == PL_NONE)
    {
      g_autofree char *known = pl_vocabulary_list (terms);

      pl_xml_fail (self, _ ("“%s” is “%s”, but must be one of: %s"), name, text, known);
      *value = 0;
    }
}

void
pl_xml_flag (PlXml *self, const char *name, gboolean *value)
{
  static const PlTerm terms[] = { { "no" }, { "yes" } };
  static const PlVocabulary flags = PL_VOCABULARY (terms);

  if (pl_xml_has (self, name, *value))
    pl_xml_term (self, name, &flags, value);
}

void
pl_xml_point (PlXml *self, PlPoint *value)
{
  pl_xml_saturating_int (self, "x", &value->x, -PL_MAX_LENGTH, PL_MAX_LENGTH);
  pl_xml_saturating_int (self, "y", &value->y, -PL_MAX_LENGTH, PL_MAX_LENGTH);
}

void
pl_xml_facing (PlXml *self, PlAngle *value)
{
  pl_xml_int (self, "facing", value, 0, PL_FULL_CIRCLE - 1);
}

void
pl_xml_optional_int (PlXml *self, const char *name, int *value, int min, int max)
{
  if (pl_xml_has (self, name, *value != 0))
    pl_xml_int (self, name, value, min, max);
}

void
pl_xml_optional_term (PlXml *self, const char *name, const PlVocabulary *terms, int *value)
{
  if (pl_xml_has (self, name, *value != 0))
    pl_xml_term (self, name, terms, value);
}

static char *
format_points (const PlOutline *outline)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < outline->n_points; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", outline->points[i].x,
                            outline->points[i].y);

  return g_string_free (text, FALSE);
}

/* Returns NULL unless @text is pairs of coordinates. */
static GArray *
parse_points (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t\r\n", -1);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (PlPoint));
  gint64 pair[2] = { 0 };
  int n_read = 0;

  for (int i = 0; words[i] != NULL; i++)
    {
      if (*words[i] == '\0')
        continue;
      if (!g_ascii_string_to_signed (words[i], 10, -PL_MAX_LENGTH, PL_MAX_LENGTH,
                                     &pair[n_read++ % 2], NULL))
        return NULL;
      if (n_read % 2 == 0)
        g_array_append_vals (points, &(PlPoint){ (PlLength) pair[0], (PlLength) pair[1] }, 1);
    }

  return n_read % 2 == 0 ? g_steal_pointer (&points) : NULL;
}

void
pl_xml_outline (PlXml *self, PlOutline *outline)
{
  g_autofree char *text = format_points (outline);
  g_autoptr (GArray) points = NULL;

  pl_xml_string (self, "points", &text);
  if (!pl_xml_is_reading (self))
    return;

  points = parse_points (text);
  if (points == NULL || points->len < (outline->closed ? 3 : 2))
    pl_xml_fail (self, _ ("the points of this feature do not make a shape"));
  else
    pl_outline_replace (outline, &g_array_index (points, PlPoint, 0), (int) points->len);
}

gboolean
pl_xml_comes_next (PlXml *self, const char *name, gboolean wanted)
{
  return pl_xml_is_reading (self) ? g_strcmp0 (next_name (self), name) == 0 : wanted;
}

void
pl_xml_text (PlXml *self, const char *name, char **value)
{
  GString *text;

  if (!pl_xml_is_reading (self))
    {
      xmlTextWriterWriteElement (self->writer, BAD_CAST name, BAD_CAST * value);
      return;
    }

  text = g_string_new (NULL);
  if (pl_xml_require (self, name))
    {
      self->text = text;
      pl_xml_leave (self);
      self->text = NULL;
    }

  g_free (*value);
  *value = g_string_free (text, FALSE);
}
