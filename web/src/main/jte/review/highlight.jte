<script src="/highlight/highlight.min.js" defer></script>
<script src="/assets/highlight.js" defer></script>
