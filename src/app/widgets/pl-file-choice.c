/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-file-choice.h"

#include <glib/gi18n.h>

#include "store/pl-campaign-file.h"

#define CHOOSER_KEY "pl-file-chooser"

typedef struct
{
  GtkWidget *widget;
  PlFileKind kind;
  PlFileChosen chosen;
  PlTextPasted pasted;
} Request;

static const struct
{
  const char *name;
  const char *suffixes[8];
} kinds[] = {
  [PL_FILE_CAMPAIGN] = { N_ ("Phaseline campaigns"), { PL_FILE_SUFFIX } },
  [PL_FILE_SHEET] = { N_ ("CSV spreadsheets"), { ".csv", ".tsv", ".txt" } },
  /* A .pbf is offered so that it can be told why it will not do. */
  [PL_FILE_OSM] = { N_ ("OpenStreetMap extracts"),
                    { ".osm", ".xml", ".gz", ".bz2", ".zip", ".pbf" } },
  [PL_FILE_TILE] = { N_ ("SRTM elevation tiles"), { ".hgt", ".zip", ".gz" } },
  [PL_FILE_IMAGE] = { N_ ("Images"),
                      { ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".gif", ".bmp", ".webp" } },
  [PL_FILE_PNG] = { N_ ("PNG images"), { ".png" } },
  [PL_FILE_SVG] = { N_ ("SVG drawings"), { ".svg" } },
  [PL_FILE_PDF] = { N_ ("PDF documents"), { ".pdf" } },
  [PL_FILE_GEOJSON] = { N_ ("GeoJSON files"), { ".geojson" } },
};

static gboolean
has_suffix (const char *uri, PlFileKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds[kind].suffixes); i++)
    if (kinds[kind].suffixes[i] != NULL && g_str_has_suffix (uri, kinds[kind].suffixes[i]))
      return TRUE;

  return FALSE;
}

/* Without its suffix a file would not show in the Open dialog. The chooser has not asked about
 * replacing the longer name, so that is used only if it is free. */
static GFile *
add_suffix (GFile *file, PlFileKind kind)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer_uri = g_strconcat (uri, kinds[kind].suffixes[0], NULL);
  g_autoptr (GFile) longer = g_file_new_for_uri (longer_uri);
  gboolean keeps_name = has_suffix (uri, kind) || g_file_query_exists (file, NULL)
                        || g_file_query_exists (longer, NULL);

  return g_object_ref (keeps_name ? file : longer);
}

static void
responded (Request *request, int response)
{
  g_autoptr (GObject) owned = g_object_steal_data (G_OBJECT (request->widget), CHOOSER_KEY);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (owned);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autoptr (GFile) named = NULL;

  if (file == NULL || !gtk_widget_get_mapped (request->widget))
    return;

  named = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE
              ? add_suffix (file, request->kind)
              : g_object_ref (file);
  request->chosen (request->widget, named);
}

static void
free_request (gpointer request, GClosure *closure)
{
  g_free (request);
}

/* The widget owns the chooser, and has one at a time. */
static void
choose (const Request *request, const char *title, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  GtkFileChooserNative *chooser;

  if (g_object_get_data (G_OBJECT (request->widget), CHOOSER_KEY) != NULL)
    return;

  chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (request->widget)),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_object_set_data_full (G_OBJECT (request->widget), CHOOSER_KEY, chooser, g_object_unref);

  gtk_file_filter_set_name (filter, _ (kinds[request->kind].name));
  for (gsize i = 0; i < G_N_ELEMENTS (kinds[request->kind].suffixes); i++)
    if (kinds[request->kind].suffixes[i] != NULL)
      gtk_file_filter_add_suffix (filter, kinds[request->kind].suffixes[i] + 1);
  /* openstreetmap.org gives a large extract the bare name "map". */
  if (request->kind == PL_FILE_OSM)
    gtk_file_filter_add_pattern (filter, "map*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect_data (chooser, "response", G_CALLBACK (responded),
                         g_memdup2 (request, sizeof *request), free_request, G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
pl_file_choose_to_open (GtkWidget *widget, const char *title, PlFileKind kind, PlFileChosen chosen)
{
  choose (&(Request){ widget, kind, chosen }, title, NULL);
}

void
pl_file_choose_to_save (
    GtkWidget *widget, const char *title, PlFileKind kind, const char *name, PlFileChosen chosen)
{
  g_autofree char *file_name = g_strconcat (name, kinds[kind].suffixes[0], NULL);

  choose (&(Request){ widget, kind, chosen }, title, g_strdelimit (file_name, "/\\", '-'));
}

static void
text_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GtkWidget) widget = request->widget;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (gtk_widget_get_mapped (widget))
    request->pasted (widget, bytes);
}

void
pl_text_paste (GtkWidget *widget, PlTextPasted pasted)
{
  Request request = { g_object_ref (widget), .pasted = pasted };

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, text_read,
                                 g_memdup2 (&request, sizeof request));
}
