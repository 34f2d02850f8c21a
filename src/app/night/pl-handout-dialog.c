/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-handout-dialog.h"

#include "app/pl-page.h"
#include "app/pl-settings.h"
#include "app/pl-window.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-job.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pack/pl-pack.h"
#include "store/pl-file.h"
#include <glib/gi18n.h>

typedef struct
{
  int scenario;
  int reader;
  PlPaper paper;
  gboolean sheets[PL_N_SHEET_KINDS];
} Choice;

struct _PlHandoutDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *content;
  GtkBox *choices;
  GtkListView *preview;

  PlCampaign *campaign;
  int only_side; /* whose view the window has, or PL_REFEREE */
  Choice choice;
  AdwActionRow *reader_row;
  PlForm *form;
  GPtrArray *readers; /* of PlDossier */
  PlPages *pages;     /* or NULL */
  GtkStringList *numbers;
  GCancellable *job;
};

G_DEFINE_FINAL_TYPE (PlHandoutDialog, pl_handout_dialog, ADW_TYPE_WINDOW)

#define PREVIEW_WIDTH 560
#define OVERSAMPLING 2

typedef struct
{
  PlReport *report;
  PlPaper paper;
  PlPages *pages;
} Setting;

static void
setting_free (gpointer data)
{
  g_autofree Setting *setting = data;

  pl_report_free (setting->report);
  g_clear_pointer (&setting->pages, pl_pages_unref);
}

static gboolean
set_pages (gpointer data, const PlProgress *progress, GError **error)
{
  Setting *setting = data;

  setting->pages = pl_pages_new (setting->report, setting->paper);
  return TRUE;
}

/* Takes @pages, which may be NULL. */
static void
show_pages (PlHandoutDialog *self, PlPages *pages)
{
  int count = pages != NULL ? pl_pages_count (pages) : 0;
  g_autofree char *length = g_strdup_printf (ngettext ("%d page", "%d pages", count), count);

  gtk_string_list_splice (self->numbers, 0, g_list_model_get_n_items (G_LIST_MODEL (self->numbers)),
                          NULL);
  g_clear_pointer (&self->pages, pl_pages_unref);
  self->pages = pages;

  for (int i = 1; i <= count; i++)
    gtk_string_list_take (self->numbers, g_strdup_printf (_ ("Page %d"), i));

  adw_window_title_set_subtitle (self->title, self->job != NULL && pages == NULL ? "…" : length);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "handouts.print", pages != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "handouts.export", pages != NULL);
}

static void
pages_set (gpointer owner, gpointer data, const GError *error)
{
  show_pages (owner, g_steal_pointer (&((Setting *) data)->pages));
}

static void
list_readers (PlHandoutDialog *self)
{
  const PlScenario *scenario = pl_campaign_scenario (self->campaign, (guint) self->choice.scenario);
  g_autoptr (PlDossier) whole = pl_dossier_new (self->campaign, scenario, PL_REFEREE, NULL);

  g_ptr_array_set_size (self->readers, 0);

  for (int side = 0; side < PL_N_SIDES; side++)
    if (self->only_side == PL_REFEREE || self->only_side == side)
      {
        g_autoptr (GPtrArray) players =
            pl_dossier_list_players (self->campaign->roster, whole->state, side);

        g_ptr_array_add (self->readers, pl_dossier_new (self->campaign, scenario, side, NULL));
        for (guint i = 0; i < players->len; i++)
          g_ptr_array_add (self->readers, pl_dossier_new (self->campaign, scenario, side,
                                                          g_ptr_array_index (players, i)));
      }

  if (self->only_side == PL_REFEREE)
    g_ptr_array_insert (self->readers, 0, g_steal_pointer (&whole));
}

static char *
name_reader (const PlDossier *reader)
{
  if (reader->side == PL_REFEREE)
    return g_strdup (_ ("Referee"));

  return g_strjoin (
      " · ", pl_campaign_side (reader->campaign, reader->setting.scenario, reader->side)->name,
      reader->player, NULL);
}

static void
offer_readers (PlHandoutDialog *self)
{
  list_readers (self);
  self->choice.reader = 0;
  pl_choice_row_begin (self->reader_row);

  for (guint i = 0; i < self->readers->len; i++)
    {
      g_autofree char *name = name_reader (g_ptr_array_index (self->readers, i));

      pl_choice_row_add (self->reader_row, name, GUINT_TO_POINTER (i));
    }

  pl_choice_row_end (self->reader_row);
}

static gsize
sheet_member (PlSheetKind kind)
{
  return offsetof (Choice, sheets) + kind * sizeof (gboolean);
}

static void
choice_changed (gpointer data, gsize member)
{
  static const PlJobKind kind = { set_pages, pages_set, setting_free };
  PlHandoutDialog *self = data;
  Setting setting = { .paper = self->choice.paper };
  const PlDossier *reader;
  guint sheets = 0;

  if (member == offsetof (Choice, scenario))
    offer_readers (self);
  if (member == offsetof (Choice, paper))
    g_settings_set_string (pl_settings_get (), "paper",
                           pl_vocabulary_name (&pl_papers, (int) self->choice.paper));

  for (PlSheetKind sheet = 0; sheet < PL_N_SHEET_KINDS; sheet++)
    sheets |= (guint) self->choice.sheets[sheet] << sheet;

  reader = g_ptr_array_index (self->readers, self->choice.reader);
  setting.report = pl_pack_new (reader, sheets);
  pl_form_show_row (self->form, sheet_member (PL_SHEET_LAYOUT), reader->side == PL_REFEREE);
  pl_form_update (self->form, NULL);

  pl_job_cancel (&self->job);
  if (setting.report != NULL)
    pl_job_start (&self->job, &kind, g_memdup2 (&setting, sizeof setting), self, NULL);
  show_pages (self, NULL);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer item)
{
  PlHandoutDialog *self = PL_HANDOUT_DIALOG (gtk_widget_get_root (GTK_WIDGET (area)));
  guint page = gtk_list_item_get_position (item);
  cairo_surface_t *image;
  cairo_t *large;

  if (self->pages == NULL || page >= (guint) pl_pages_count (self->pages))
    return;

  /* Small letters keep their spacing only if they are drawn large, and then reduced. */
  image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * OVERSAMPLING, height * OVERSAMPLING);
  cairo_surface_set_device_scale (image, OVERSAMPLING, OVERSAMPLING);
  large = cairo_create (image);
  pl_ink_use (large, PL_INK_WHITE, 1);
  cairo_paint (large);
  cairo_scale (large, width / pl_pages_size (self->pages).x, width / pl_pages_size (self->pages).x);
  pl_pages_draw (self->pages, (int) page, large);
  cairo_destroy (large);

  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

static void
set_up_page (PlHandoutDialog *self, GtkListItem *item)
{
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "halign",
                    GTK_ALIGN_CENTER, "content-width", PREVIEW_WIDTH, NULL);

  gtk_drawing_area_set_draw_func (area, draw_preview, item, NULL);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, GTK_WIDGET (area));
}

static void
bind_page (PlHandoutDialog *self, GtkListItem *item)
{
  GtkWidget *area = gtk_list_item_get_child (item);
  PlSpot size = pl_pages_size (self->pages);

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area),
                                       (int) (PREVIEW_WIDTH * size.y / size.x));
  pl_widget_set_label (area, gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gtk_widget_queue_draw (area);
}

static char *
name_pack (PlHandoutDialog *self)
{
  const PlDossier *reader = g_ptr_array_index (self->readers, self->choice.reader);
  g_autofree char *name = name_reader (reader);

  return g_strdup_printf ("%s – %s", reader->setting.scenario->title, name);
}

static void
file_chosen (GtkWidget *widget, GFile *file)
{
  PlHandoutDialog *self = PL_HANDOUT_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (pl_window_check_is_free (PL_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self))), file,
                               &error))
    bytes = pl_pages_to_pdf (self->pages, &error);

  if (bytes != NULL && pl_file_replace (bytes, file, &error))
    pl_widget_announce (self->content, _ ("The handouts are saved"));
  else
    pl_widget_show_error (widget, _ ("Cannot Save There"), error);
}

static void
export_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = name_pack (PL_HANDOUT_DIALOG (widget));

  pl_file_choose_to_save (widget, _ ("Export the Handouts"), PL_FILE_PDF, name, file_chosen);
}

static void
print_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const PlPages *pages)
{
  pl_pages_draw (pages, page, gtk_print_context_get_cairo_context (context));
}

static void
print_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlHandoutDialog *self = PL_HANDOUT_DIALOG (widget);
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
      self->choice.paper == PL_PAPER_A4 ? GTK_PAPER_NAME_A4 : GTK_PAPER_NAME_LETTER);
  g_autoptr (PlPages) pages = pl_pages_ref (self->pages);
  g_autofree char *name = name_pack (self);
  g_autoptr (GError) error = NULL;

  gtk_page_setup_set_paper_size (setup, paper);
  g_object_set (operation, "default-page-setup", setup, "job-name", name, "n-pages",
                pl_pages_count (pages), "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (print_page), pages);

  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                               GTK_WINDOW (self), &error)
      == GTK_PRINT_OPERATION_RESULT_ERROR)
    pl_widget_show_error (widget, _ ("Cannot Print"), error);
}

static const char *
name_paper (int paper)
{
  return paper == PL_PAPER_A4 ? _ ("A4") : _ ("US Letter");
}

static void
build_form (PlHandoutDialog *self)
{
  AdwActionRow *scenarios;

  self->form = pl_form_new_for (&self->choice, choice_changed, self);
  scenarios = pl_form_add_choice (self->form, _ ("Scenario"), offsetof (Choice, scenario));
  self->reader_row = pl_form_add_choice (self->form, _ ("For"), offsetof (Choice, reader));
  pl_form_add_terms (self->form, _ ("Paper"), offsetof (Choice, paper), pl_papers.n_terms,
                     name_paper);

  pl_choice_row_begin (scenarios);
  for (guint i = 0; i < self->campaign->scenarios->len; i++)
    pl_choice_row_add (scenarios, pl_campaign_scenario (self->campaign, i)->title,
                       GUINT_TO_POINTER (i));
  pl_choice_row_end (scenarios);
  pl_form_show_row (self->form, offsetof (Choice, scenario),
                    self->only_side == PL_REFEREE && self->campaign->scenarios->len > 1);

  for (PlSheetKind kind = 0; kind < PL_N_SHEET_KINDS; kind++)
    {
      self->choice.sheets[kind] = TRUE;
      pl_form_add_switch (self->form, pl_pack_name_sheet (kind), sheet_member (kind));
    }

  gtk_box_append (self->choices, GTK_WIDGET (self->form));
}

static void
pl_handout_dialog_dispose (GObject *object)
{
  pl_job_cancel (&PL_HANDOUT_DIALOG (object)->job);

  G_OBJECT_CLASS (pl_handout_dialog_parent_class)->dispose (object);
}

static void
pl_handout_dialog_finalize (GObject *object)
{
  PlHandoutDialog *self = PL_HANDOUT_DIALOG (object);

  g_clear_pointer (&self->pages, pl_pages_unref);
  g_ptr_array_unref (self->readers);
  pl_campaign_unref (self->campaign);

  G_OBJECT_CLASS (pl_handout_dialog_parent_class)->finalize (object);
}

static void
pl_handout_dialog_class_init (PlHandoutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_handout_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pl_handout_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "handouts.print", NULL, print_activated);
  gtk_widget_class_install_action (widget_class, "handouts.export", NULL, export_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("handout-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlHandoutDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PlHandoutDialog, content);
  gtk_widget_class_bind_template_child (widget_class, PlHandoutDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, PlHandoutDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, set_up_page);
  gtk_widget_class_bind_template_callback (widget_class, bind_page);
}

static void
pl_handout_dialog_init (PlHandoutDialog *self)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  self->readers = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_dossier_free);
  self->numbers = gtk_string_list_new (NULL);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->numbers));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (self->preview, GTK_SELECTION_MODEL (selection));
}

void
pl_handout_dialog_present (GtkWindow *parent, const PlCampaign *campaign, int scenario, int side)
{
  PlHandoutDialog *self = g_object_new (PL_TYPE_HANDOUT_DIALOG, "transient-for", parent, NULL);

  self->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  self->only_side = side;
  self->choice = (Choice){ scenario, .paper = pl_settings_get_paper () };
  build_form (self);
  choice_changed (self, offsetof (Choice, scenario));
  gtk_window_present (GTK_WINDOW (self));
}
