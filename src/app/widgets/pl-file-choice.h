/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asking for a file, and for the text on the clipboard. Each calls back only if there is an answer
 * and the widget is still on screen. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  PL_FILE_CAMPAIGN,
  PL_FILE_SHEET,
  PL_FILE_OSM,
  PL_FILE_TILE,
  PL_FILE_IMAGE,
  PL_FILE_PNG,
  PL_FILE_SVG,
  PL_FILE_PDF,
  PL_FILE_GEOJSON,
} PlFileKind;

typedef void (*PlFileChosen) (GtkWidget *widget, GFile *file);

/* @text is NULL if the clipboard holds none. */
typedef void (*PlTextPasted) (GtkWidget *widget, GBytes *text);

void
pl_file_choose_to_open (GtkWidget *widget, const char *title, PlFileKind kind, PlFileChosen chosen);

/* It suggests @name with the usual suffix, and adds that to any name that has none. */
void pl_file_choose_to_save (
    GtkWidget *widget, const char *title, PlFileKind kind, const char *name, PlFileChosen chosen);

void pl_text_paste (GtkWidget *widget, PlTextPasted pasted);
