package javafx.util;

import java.util.AbstractMap;

/** The Pair that LeetCode supplies. A solution's own class of that name comes first. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash is key ^ value, which would slow a memo keyed by (i, j). */
    @Override
    public int hashCode() {
        return java.util.Objects.hash(getKey(), getValue());
    }
}
