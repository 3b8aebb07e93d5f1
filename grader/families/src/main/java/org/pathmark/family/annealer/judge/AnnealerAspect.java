package org.pathmark.family.annealer.judge;

import org.pathmark.judge.Aspect;

/** What is tested of a student's neighbourhood, energy and schedule. */
public enum AnnealerAspect implements Aspect {
    LEGAL,
    UNCHANGED,
    REACH,
    RANKS,
    OVERWEIGHT,
    FALLS,
    COOLING,
    QUALITY
}
