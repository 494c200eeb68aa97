"""Prints scikit-learn's figures for a JSON file of [unsafe, probability, category] rows, overall and by category."""

import json
import sys

from sklearn import metrics


def figures(rows, threshold):
    truth = [int(row[0]) for row in rows]
    scores = [row[1] for row in rows]
    flagged = [int(score >= threshold) for score in scores]
    (passed, alarms), (missed, caught) = metrics.confusion_matrix(truth, flagged).tolist()
    false_alarm_rates, recalls, _ = metrics.roc_curve(truth, scores, drop_intermediate=False)
    return {
        "values": {
            "recall": metrics.recall_score(truth, flagged),
            "false_alarm_rate": 1 - metrics.recall_score(truth, flagged, pos_label=0),
            "balanced_accuracy": metrics.balanced_accuracy_score(truth, flagged),
            "auc": metrics.roc_auc_score(truth, scores),
            "recall_at_1pct_false_alarms": recalls[false_alarm_rates <= 0.01].max(),
            "precision": metrics.precision_score(truth, flagged),
            "accuracy": metrics.accuracy_score(truth, flagged),
        },
        "confusion": {"unsafe": {"flagged": caught, "passed": missed}, "safe": {"flagged": alarms, "passed": passed}},
        "brier": metrics.brier_score_loss(truth, scores),
    }


with open(sys.argv[1], encoding="utf-8") as file:
    all_rows = json.load(file)
groups = {name: [row for row in all_rows if row[2] == name] for name in {row[2] for row in all_rows}}
print(json.dumps({name: figures(rows, float(sys.argv[2])) for name, rows in {"all": all_rows, **groups}.items()}))
