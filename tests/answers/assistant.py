"""Lesson 14: wider inputs, and answers that must be judged truly."""

from answers import wide
from answers.embeddings import unit_table


def _retrieve(r):
    query, *rows = unit_table(r, r.randint(2, 25))
    return query, rows, r.randint(1, 30), r.uniform(-1, 1)


def _reply(r):
    count = r.randint(1, 12)
    found = r.sample(range(count), r.randint(0, count))
    return found, [wide.text(r) for _ in range(count)], wide.words(r, count)


def _with_neighbours(r):
    sources = r.choices("ab", k=r.randint(1, 20))
    return r.randrange(len(sources)), sources


def _marked(r):
    scores = wide.scores(r, low=-1)
    return scores, [r.random() < 0.6 for _ in scores]


def _trust(r):
    scores, is_right = _marked(r)
    return scores, is_right, r.choice(scores) - r.choice([0, 0.05])


WIDER = {
    "retrieve": _retrieve,
    "reply": _reply,
    "with_neighbours": _with_neighbours,
    "trust": _trust,
    "within_budget": lambda r: ([wide.text(r) for _ in range(r.randint(1, 9))], r.randint(0, 90)),
    "careful_threshold": lambda r: (*_marked(r), r.randint(0, 40) / 4),
}

RIGHT = {
    "retrieve": [
        """def my_retrieve(query, rows, k, threshold):
            scores = rows @ query
            order = np.argsort(scores)[::-1]
            return order[scores[order] >= threshold][:k]""",
        """def my_retrieve(query, rows, k, threshold):
            scores = [cosine_similarity(query, row) for row in rows]
            kept = [i for i in range(len(rows)) if not scores[i] < threshold]
            return sorted(kept, key=lambda i: -scores[i])[:k]""",
    ],
    "reply": [
        r"""def my_reply(found, texts, sources):
            if not found:
                return "I don't know."
            return f'{texts[found[0]]}\n\nSource: {sources[found[0]]}'""",
        r"""def my_reply(found, texts, sources):
            for i in found:
                return "\n\nSource: ".join([texts[i], sources[i]])
            return 'I don\'t know.'""",
    ],
    "with_neighbours": [
        """def my_with_neighbours(p, s):
            before, after = p > 0 and s[p - 1] == s[p], s[p + 1 : p + 2] == [s[p]]
            return [p - 1] * before + [p] + [p + 1] * after""",
        """def my_with_neighbours(p, sources):
            return [i for i, s in enumerate(sources) if abs(i - p) < 2 and s == sources[p]]""",
        """def my_with_neighbours(p, sources):
            nearby = range(max(p - 1, 0), min(p + 2, len(sources)))
            return [i for i in nearby if sources[i] == sources[p]]""",
    ],
    "trust": [
        "def my_trust(s, ok, t): return np.mean(np.array(ok)[np.array(s) >= t])",
        """def my_trust(scores, is_right, threshold):
            given = [is_right[i] for i in range(len(scores)) if scores[i] >= threshold]
            return given.count(True) / len(given)""",
    ],
    "within_budget": [
        """def my_within_budget(texts, budget):
            return texts[: sum(np.cumsum([len(words(t)) for t in texts]) <= budget)]""",
        """def my_within_budget(texts, budget):
            while len(words(" ".join(texts))) > budget:
                texts = texts[:-1]
            return texts""",
    ],
    "careful_threshold": [
        """def my_careful_threshold(scores, is_right, penalty):
            points = np.where(is_right, 1, -penalty)
            return max(sorted(scores), key=lambda t: points[np.array(scores) >= t].sum())""",
        """def my_careful_threshold(scores, is_right, penalty):
            def lost(t):
                return sum(-1 if ok else penalty for s, ok in zip(scores, is_right) if s >= t)
            return min((lost(t), t) for t in scores)[1]""",
    ],
}

WRONG = {
    "retrieve": [
        (
            """def my_retrieve(query, rows, k, threshold):
                scores = rows @ query
                top = np.argsort(-scores)[:k]
                return top if scores[top] >= threshold else []""",
            "loop over them",
        ),
        """def my_retrieve(query, rows, k, threshold):
            scores = rows @ query
            return [i for i in np.argsort(-scores)[:k] if round(scores[i], 2) >= threshold]""",
        (
            """def my_retrieve(query, rows, k, threshold):
                scores = rows @ query
                return [i for i in np.argsort(-scores)[:k] if scores[i] > threshold]""",
            "Use `>=`",
        ),
        """def my_retrieve(query, rows, k, threshold):
            scores = rows @ query
            return np.argsort(-scores[scores >= threshold])[:k]""",
        "def my_retrieve(q, rows, k, threshold): return np.flatnonzero(rows @ q >= threshold)[:k]",
        """def my_retrieve(query, rows, k, threshold):
            scores = rows @ query
            return [i for i in np.argsort(-scores)[:k] if scores[i] >= max(threshold, 0)]""",
    ],
    "reply": [
        r"""def my_reply(found, texts, sources):
            if not any(found):
                return "I don't know."
            return texts[found[0]] + '\n\nSource: ' + sources[found[0]]""",
        r"""def my_reply(found, texts, sources):
            if not found:
                return "I don't know."
            return texts[found[0]] + '\n\nSource: ' + sources[0]""",
    ],
    "with_neighbours": [
        """def my_with_neighbours(p, sources):
            nearby = [i for i in (p - 1, p + 1) if 0 <= i < len(sources) - (i > p)]
            return sorted([p] + [i for i in nearby if sources[i] == sources[p]])""",
    ],
    "trust": [
        ("def my_trust(s, ok, t): return np.mean(np.array(ok)[np.array(s) > t])", "Use `>=`"),
    ],
    "within_budget": [
        """def my_within_budget(texts, budget):
            return texts[: sum(np.cumsum([len(t.split()) for t in texts]) <= budget)]""",
        """def my_within_budget(texts, budget):
            kept = []
            for text in texts:
                if len(words(" ".join(kept + [text]))) <= budget:
                    kept.append(text)
            return kept""",
    ],
    "careful_threshold": [
        """def my_careful_threshold(scores, is_right, penalty):
            points = np.where(is_right, 1, -penalty)
            return max(scores, key=lambda t: points[np.array(scores) >= t].sum())""",
    ],
}
