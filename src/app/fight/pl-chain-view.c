/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-chain-view.h"

#include "app/widgets/pl-parts.h"

#include <glib/gi18n.h>

static char *
describe_dice (const PlLink *link)
{
  if (link->n_more > 0)
    return g_strdup_printf (_ ("%dd%d, then %dd%d"), link->dice.count, link->dice.sides,
                            link->n_more, link->dice.sides);

  return link->dice.count > 0 ? g_strdup_printf (_ ("%dd%d"), link->dice.count, link->dice.sides)
                              : g_strdup ("");
}

static void
attach_link (GtkGrid *grid, const PlNarrator *narrator, const PlLink *link, int row)
{
  static const char *const styles[] = { [PL_LINK_DONE] = "dim-label",
                                        [PL_LINK_NEXT] = "next",
                                        [PL_LINK_LATER] = "later",
                                        [PL_LINK_DROPPED] = "dim-label dropped" };
  static const char *const marks[] = {
    [PL_LINK_DONE] = "✓", [PL_LINK_NEXT] = "▶", [PL_LINK_DROPPED] = "–"
  };
  g_autofree char *number = g_strdup_printf ("%d", row + 1);
  g_autofree char *sentence = pl_narrator_link (narrator, link);
  g_autofree char *dice = describe_dice (link);
  const char *const cells[] = { marks[link->stage] != NULL ? marks[link->stage] : number, sentence,
                                dice };

  for (int column = 0; column < (int) G_N_ELEMENTS (cells); column++)
    {
      GtkWidget *label = pl_text_new (cells[column], styles[link->stage]);

      g_object_set (label, "wrap", cells[column] == sentence, "hexpand", cells[column] == sentence,
                    "valign", GTK_ALIGN_START, NULL);
      gtk_grid_attach (grid, label, column, row, 1, 1);
    }
}

void
pl_chain_view_append (GtkBox *box, const PlFightScene *scene)
{
  const PlRecord *record = pl_battle_unfinished (scene->battle);
  GtkGrid *grid;

  if (record == NULL || record->chain == NULL || record->chain->len < 2)
    return;

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "chain");

  for (guint i = 0; i < record->chain->len; i++)
    attach_link (grid, &scene->narrator, &g_array_index (record->chain, PlLink, i), (int) i);

  gtk_box_append (box, pl_line_new (_ ("Order of fire"), "caption-heading dim-label"));
  gtk_box_append (box, GTK_WIDGET (grid));
}
