/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-window.h"

#include <glib/gi18n.h>

#include "app/battle/pl-battle-page.h"
#include "app/campaign/pl-campaign-page.h"
#include "app/campaign/pl-loan-actions.h"
#include "app/catalogue/pl-catalogue-dialog.h"
#include "app/forces/pl-forces-page.h"
#include "app/forces/pl-profile-dialog.h"
#include "app/reference/pl-fire-tables-page.h"
#include "app/reference/pl-rules-window.h"
#include "app/reference/pl-terrain-dialog.h"
#include "app/reference/pl-values-page.h"
#include "app/scenarios/pl-scenarios-page.h"
#include "app/start/pl-founding-dialog.h"
#include "app/start/pl-start-page.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-lazy-bin.h"
#include "app/widgets/pl-parts.h"
#include "rules/campaign/pl-loan.h"
#include "rules/campaign/pl-programme.h"
#include "rules/pl-rule-set.h"
#include "store/pl-bundle.h"

#include "app/night/pl-handout-dialog.h"
#include "narrate/pl-lesson.h"

#include "app/pl-safekeeping.h"
#include "base/pl-error.h"

struct _PlWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  AdwViewStack *pages;
  GtkWidget *switcher;
  GtkWidget *history;
  AdwWindowTitle *title;
  GtkInfoBar *save_bar;
  GtkLabel *save_label;
  GtkWidget *versions;
  AdwToastOverlay *toasts;

  PlCampaignModel *model;

  gboolean is_awake;
  guint inhibition;     /* of the screen saver, or 0 */
  PlRulesWindow *rules; /* weak, and made when it is first wanted */
};

G_DEFINE_FINAL_TYPE (PlWindow, pl_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_MODEL = 1
};

static PlDocument *
get_document (PlWindow *self)
{
  return pl_campaign_model_get_document (self->model);
}

static GtkWidget *
get_page (PlWindow *self)
{
  return pl_lazy_bin_get_child (PL_LAZY_BIN (adw_view_stack_get_visible_child (self->pages)));
}

static char *
describe_file (PlDocument *document)
{
  if (pl_document_is_draft (document))
    return g_strdup (_ ("Saved as a draft"));

  return g_filename_display_basename (g_file_peek_path (pl_document_get_file (document)));
}

/* Going on back through the battles is only for where it can be seen. */
static gboolean
can_undo (PlWindow *self)
{
  gboolean shows_battle =
      g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "battle") == 0;

  return (shows_battle ? pl_document_can_undo : pl_document_has_steps) (get_document (self));
}

static gboolean
keeps_secrets (PlWindow *self)
{
  return pl_battle_keeps_secrets (pl_campaign_model_get_battle (self->model));
}

/* The other pages show both sides' forces. */
static void
guard_pages (PlWindow *self)
{
  static const char *const names[] = { "campaign", "forces", "scenarios" };

  if (keeps_secrets (self))
    adw_view_stack_set_visible_child_name (self->pages, "battle");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    adw_view_stack_page_set_visible (
        adw_view_stack_get_page (self->pages,
                                 adw_view_stack_get_child_by_name (self->pages, names[i])),
        !keeps_secrets (self));
}

static void
keep_awake (PlWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  const PlBattle *battle = pl_campaign_model_get_battle (self->model);
  gboolean is_fighting = battle != NULL && battle->custody != PL_CUSTODY_AWAY
                         && battle->state->mode != PL_MODE_RESULT_ONLY
                         && !pl_state_is_over (battle->state);

  if (application == NULL || is_fighting == self->is_awake)
    return;

  if (self->inhibition != 0)
    gtk_application_uninhibit (application, self->inhibition);

  self->inhibition = is_fighting ? gtk_application_inhibit (application, GTK_WINDOW (self),
                                                            GTK_APPLICATION_INHIBIT_IDLE,
                                                            _ ("A battle is being fought"))
                                 : 0;
  self->is_awake = is_fighting;
}

static void
update (PlWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PlDocument *document = get_document (self);
  gboolean is_open = document != NULL;
  const GError *error = is_open ? pl_document_get_save_error (document) : NULL;
  const char *title = is_open ? pl_document_get_campaign (document)->title : "Phaseline";
  g_autofree char *subtitle = is_open ? describe_file (document) : NULL;
  g_autofree char *warning =
      error != NULL ? g_strdup_printf (_ ("Your changes are not being saved. %s"), error->message)
                    : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, error != NULL ? _ ("Not saved") : subtitle);
  gtk_stack_set_visible_child_name (self->stack, is_open ? "campaign" : "start");
  gtk_widget_set_visible (self->switcher, is_open);
  gtk_widget_set_visible (self->history, is_open);
  gtk_widget_set_visible (GTK_WIDGET (self->title), is_open);
  gtk_widget_set_visible (GTK_WIDGET (self->save_bar), error != NULL);
  gtk_widget_set_visible (self->versions, g_error_matches (error, PL_ERROR, PL_ERROR_CHANGED));
  gtk_label_set_text (self->save_label, warning != NULL ? warning : "");

  gtk_widget_action_set_enabled (widget, "win.undo", is_open && can_undo (self));
  gtk_widget_action_set_enabled (widget, "win.redo", is_open && pl_document_can_redo (document));
  gtk_widget_action_set_enabled (widget, "win.save-as", is_open);
  gtk_widget_action_set_enabled (widget, "win.close-campaign", is_open);
  gtk_widget_action_set_enabled (widget, "win.terrain", is_open);
  gtk_widget_action_set_enabled (widget, "win.fire-tables", is_open);
  gtk_widget_action_set_enabled (widget, "win.backups", is_open && !keeps_secrets (self));
  gtk_widget_action_set_enabled (widget, "win.catalogue", !keeps_secrets (self));
  gtk_widget_action_set_enabled (
      widget, "win.print", is_open && pl_document_get_campaign (document)->scenarios->len > 0);

  guard_pages (self);
  if (gtk_widget_get_mapped (widget))
    keep_awake (self);
}

static void
saved (PlWindow *self)
{
  g_autoptr (GError) error = pl_document_take_backup_error (get_document (self));
  g_autofree char *warning =
      error != NULL ? g_strdup_printf (_ ("No backup could be made. %s"), error->message) : NULL;

  if (warning != NULL)
    pl_window_announce (self, warning);

  update (self);
}

static void
show_document (PlWindow *self, PlDocument *document)
{
  const PlCampaign *campaign = pl_document_get_campaign (document);

  adw_view_stack_set_visible_child_name (self->pages, campaign->scenarios->len == 0 ? "forces"
                                                      : pl_campaign_open_battle (campaign) != NULL
                                                          ? "battle"
                                                          : "campaign");
  pl_campaign_model_set_document (self->model, document);
}

static PlWindow *
find_window (PlWindow *self, GFile *file)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    if (PL_IS_WINDOW (link->data) && get_document (link->data) != NULL
        && g_file_equal (pl_document_get_file (get_document (link->data)), file))
      return link->data;

  return NULL;
}

static PlWindow *
find_free_window (PlWindow *self)
{
  return get_document (self) == NULL
             ? self
             : pl_window_new (gtk_window_get_application (GTK_WINDOW (self)));
}

gboolean
pl_window_check_is_free (PlWindow *self, GFile *file, GError **error)
{
  PlWindow *owner = find_window (self, file);

  if (owner != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         owner == self ? _ ("That is this campaign’s own file.")
                                       : _ ("That file is open in another window."));

  return owner == NULL;
}

void
pl_window_announce (PlWindow *self, const char *text)
{
  pl_widget_announce (GTK_WIDGET (self->toasts), text);
}

void
pl_window_start (PlWindow *self, PlCampaign *campaign, const char *page)
{
  g_autoptr (GError) error = NULL;
  PlDocument *document = pl_document_new_draft (campaign, &error);
  PlWindow *window;

  if (document == NULL)
    {
      pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Start a Campaign"), error);
      return;
    }

  window = find_free_window (self);
  show_document (window, document);
  if (page != NULL)
    adw_view_stack_set_visible_child_name (window->pages, page);
  gtk_window_present (GTK_WINDOW (window));
}

void
pl_window_open (PlWindow *self, GFile *file)
{
  PlWindow *window = find_window (self, file);
  g_autoptr (GError) error = NULL;
  PlDocument *document = window == NULL ? pl_document_open (file, &error) : NULL;

  if (document != NULL)
    {
      window = find_free_window (self);
      show_document (window, document);
    }

  gtk_window_present (GTK_WINDOW (window != NULL ? window : self));

  if (error != NULL)
    pl_safekeeping_refuse (self, file, error);
}

static void
save_as (GtkWidget *widget, GFile *file)
{
  PlWindow *self = PL_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  if ((g_file_equal (file, pl_document_get_file (get_document (self)))
       || pl_window_check_is_free (self, file, &error))
      && pl_document_save_as (get_document (self), file, &error))
    pl_window_announce (self, _ ("Saved. Every change from now on is saved there too."));

  if (error != NULL)
    pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Save There"), error);
}

static void
save_as_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlCampaign *campaign = pl_campaign_model_get_campaign (PL_WINDOW (widget)->model);
  const PlBattle *borrowed = pl_loan_find_borrowed (campaign);

  pl_file_choose_to_save (widget, _ ("Save Campaign As"), PL_FILE_CAMPAIGN,
                          borrowed != NULL ? borrowed->setting.scenario->title : campaign->title,
                          save_as);
}

static void
open_chosen (GtkWidget *widget, GFile *file)
{
  pl_window_open (PL_WINDOW (widget), file);
}

static void
open_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_file_choose_to_open (widget, _ ("Open Campaign"), PL_FILE_CAMPAIGN, open_chosen);
}

static void
open_recent (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  pl_window_open (PL_WINDOW (widget), file);
}

/* From an example or, with no id, from nothing. */
static void
start_campaign (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *id = g_variant_get_string (parameter, NULL);

  pl_window_start (PL_WINDOW (widget),
                   *id != '\0' ? pl_bundle_load_example (id, NULL)
                               : pl_bundle_new_campaign (_ ("My Forces"), "fft2", PL_USUAL_YEAR),
                   NULL);
}

static void
start_scenario (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (PlCampaign) blank = pl_bundle_new_campaign (_ ("My Scenario"), "fft2", PL_USUAL_YEAR);

  pl_window_start (PL_WINDOW (widget), pl_programme_add (blank, blank->title), "scenarios");
}

static void
discard_changes (PlWindow *self)
{
  pl_campaign_model_set_document (self->model, NULL);
}

/* Returns FALSE, having asked what to do, if that would lose changes. */
static gboolean
close_campaign (PlWindow *self)
{
  g_autoptr (GError) error = NULL;
  AdwMessageDialog *dialog;

  if (get_document (self) == NULL || pl_document_flush (get_document (self), &error))
    {
      pl_campaign_model_set_document (self->model, NULL);
      return TRUE;
    }

  dialog = pl_widget_show_error (GTK_WIDGET (self), _ ("Your Changes Are Not Saved"), error);
  adw_message_dialog_add_response (dialog, "discard", _ ("_Discard Changes"));
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response::discard", G_CALLBACK (discard_changes), self);

  return FALSE;
}

static void
close_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  close_campaign (PL_WINDOW (widget));
}

static void
undo_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_campaign_model_undo (PL_WINDOW (widget)->model);
}

static void
redo_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_document_redo (get_document (PL_WINDOW (widget)));
}

static GtkWidget *
turn_to_page (GtkWidget *widget, const char *name)
{
  if (!keeps_secrets (PL_WINDOW (widget)))
    adw_view_stack_set_visible_child_name (PL_WINDOW (widget)->pages, name);

  return get_page (PL_WINDOW (widget));
}

static void
page_activated (GtkWidget *widget, const char *action, GVariant *name)
{
  turn_to_page (widget, g_variant_get_string (name, NULL));
}

static void
raise_activated (GtkWidget *widget, const char *action, GVariant *side)
{
  pl_forces_page_raise (PL_FORCES_PAGE (turn_to_page (widget, "forces")),
                        g_variant_get_int32 (side));
}

static void
element_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  pl_forces_page_select (PL_FORCES_PAGE (turn_to_page (widget, "forces")),
                         g_variant_get_int32 (id));
}

static void
scenario_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  pl_scenarios_page_show (PL_SCENARIOS_PAGE (turn_to_page (widget, "scenarios")),
                          g_variant_get_string (id, NULL));
}

static void
result_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_battle_page_expect_result (PL_BATTLE_PAGE (turn_to_page (widget, "battle")));
}

static void
new_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_founding_dialog_present (PL_WINDOW (widget));
}

static void
learn_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_window_start (PL_WINDOW (widget), pl_lesson_new (), NULL);
}

static void
print_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlWindow *self = PL_WINDOW (widget);
  const PlCampaign *campaign = pl_campaign_model_get_campaign (self->model);
  GtkWidget *page = get_page (self);
  const PlScenario *scenario = PL_IS_SCENARIOS_PAGE (page)
                                   ? pl_scenarios_page_get_shown (PL_SCENARIOS_PAGE (page))
                                   : pl_campaign_current_scenario (campaign);
  int side = keeps_secrets (self) ? pl_battle_page_get_viewer (PL_BATTLE_PAGE (page)) : PL_REFEREE;

  if (side == PL_PUBLIC)
    pl_window_announce (
        self, _ ("Handouts are secret. Take a side’s view, or the referee’s, to print them."));
  else
    pl_handout_dialog_present (
        GTK_WINDOW (self), campaign,
        scenario != NULL ? MAX (pl_campaign_find_scenario (campaign, scenario->id), 0) : 0, side);
}

static gboolean
has_figures (PlCampaignModel *model)
{
  const PlCampaign *campaign = pl_campaign_model_get_campaign (model);

  return campaign != NULL && pl_rule_set_of (campaign)->has_figures;
}

static void
fire_tables_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCampaignModel *model = PL_WINDOW (widget)->model;

  (has_figures (model) ? pl_values_page_present : pl_fire_tables_page_present) (widget, model);
}

static void
terrain_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_window_present (pl_terrain_dialog_new (GTK_WINDOW (widget), PL_WINDOW (widget)->model));
}

static void
catalogue_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCampaignModel *model = PL_WINDOW (widget)->model;

  if (has_figures (model))
    gtk_window_present (GTK_WINDOW (
        pl_profile_dialog_new (GTK_WINDOW (widget), pl_campaign_model_get_campaign (model), NULL)));
  else
    gtk_window_present (GTK_WINDOW (pl_catalogue_dialog_new (GTK_WINDOW (widget), model)));
}

static void
rules_activated (GtkWidget *widget, const char *action, GVariant *number)
{
  PlWindow *self = PL_WINDOW (widget);
  const PlCampaign *campaign = pl_campaign_model_get_campaign (self->model);
  const char *section = g_variant_get_string (number, NULL);

  if (self->rules == NULL && *section == '\0' && campaign != NULL
      && pl_rule_set_of (campaign)->has_figures)
    section = "P1";
  if (self->rules == NULL)
    g_set_weak_pointer (&self->rules, pl_rules_window_new (GTK_WINDOW (self)));
  pl_rules_window_present (self->rules, section);
}

/* GTK would build this window for every one of ours, as each starts. */
static void
shortcuts_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (PL_RESOURCE ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, GTK_WINDOW (widget));
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_present (window);
}

static gboolean
pl_window_close_request (GtkWindow *window)
{
  return !close_campaign (PL_WINDOW (window))
         || GTK_WINDOW_CLASS (pl_window_parent_class)->close_request (window);
}

static void
pl_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_MODEL);

  g_value_set_object (value, PL_WINDOW (object)->model);
}

static void
pl_window_finalize (GObject *object)
{
  g_clear_weak_pointer (&PL_WINDOW (object)->rules);

  g_clear_object (&PL_WINDOW (object)->model);

  G_OBJECT_CLASS (pl_window_parent_class)->finalize (object);
}

static void
pl_window_class_init (PlWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pl_window_get_property;
  object_class->finalize = pl_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = pl_window_close_request;

  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, PL_TYPE_CAMPAIGN_MODEL,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (PL_TYPE_LAZY_BIN);
  g_type_ensure (PL_TYPE_START_PAGE);
  g_type_ensure (PL_TYPE_CAMPAIGN_PAGE);
  g_type_ensure (PL_TYPE_FORCES_PAGE);
  g_type_ensure (PL_TYPE_SCENARIOS_PAGE);
  g_type_ensure (PL_TYPE_BATTLE_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, history);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, save_bar);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, save_label);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, versions);
  gtk_widget_class_bind_template_child (widget_class, PlWindow, toasts);

  gtk_widget_class_install_action (widget_class, "win.open", NULL, open_activated);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, save_as_activated);
  gtk_widget_class_install_action (widget_class, "win.open-recent", "s", open_recent);
  gtk_widget_class_install_action (widget_class, "win.start", "s", start_campaign);
  gtk_widget_class_install_action (widget_class, "win.plan", "s", start_scenario);
  gtk_widget_class_install_action (widget_class, "win.close-campaign", NULL, close_activated);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, redo_activated);
  gtk_widget_class_install_action (widget_class, "win.page", "s", page_activated);
  gtk_widget_class_install_action (widget_class, "win.raise", "i", raise_activated);
  gtk_widget_class_install_action (widget_class, "win.show-element", "i", element_activated);
  gtk_widget_class_install_action (widget_class, "win.show-scenario", "s", scenario_activated);
  gtk_widget_class_install_action (widget_class, "win.enter-result", NULL, result_activated);
  gtk_widget_class_install_action (widget_class, "win.new", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "win.learn", NULL, learn_activated);
  gtk_widget_class_install_action (widget_class, "win.print", NULL, print_activated);
  pl_loan_actions_install (widget_class);
  pl_safekeeping_install (widget_class);
  gtk_widget_class_install_action (widget_class, "win.terrain", NULL, terrain_activated);
  gtk_widget_class_install_action (widget_class, "win.fire-tables", NULL, fire_tables_activated);
  gtk_widget_class_install_action (widget_class, "win.catalogue", NULL, catalogue_activated);
  gtk_widget_class_install_action (widget_class, "win.shortcuts", NULL, shortcuts_activated);
  gtk_widget_class_install_action (widget_class, "rules.show", "s", rules_activated);
}

static void
pl_window_init (PlWindow *self)
{
  self->model = pl_campaign_model_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (self->model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (keep_awake), NULL);
  g_signal_connect_object (self->model, "saved", G_CALLBACK (saved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pages, "notify::visible-child-name", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

PlWindow *
pl_window_new (GtkApplication *application)
{
  return g_object_new (PL_TYPE_WINDOW, "application", application, NULL);
}
